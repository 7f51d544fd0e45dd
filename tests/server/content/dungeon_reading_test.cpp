// Reading terrain, hazards, regions, quests and challenges, and mods that predate them.
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/quests.hpp"
#include "game/terrain/changes.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/quest_worlds.hpp"
#include "support/usage_errors.hpp"

namespace warren::game {
namespace {

Content dungeon_content_with(const std::string& mod) {
  return content::load_content(content::ContentFiles{content::built_in_files(), {{"m.toml", mod}}});
}

// Each entry is a mod, and how the message about its mistake starts.
void expect_dungeon_mistakes(const std::vector<std::pair<std::string, std::string>>& mistakes) {
  for (const auto& entry : mistakes) {
    EXPECT_THAT(mistake_in([&] { return dungeon_content_with(entry.first); }),
                testing::StartsWith(entry.second));
  }
}

// Returns the first TOML example on a page of the manual.
std::string first_example_in(const std::string& page) {
  const std::string manual = toml::read_source_file(WARREN_SOURCE_DIR "/docs/" + page).text;
  const std::string opening = "```toml\n";
  const std::size_t start = manual.find(opening) + opening.size();
  return manual.substr(start, manual.find("```", start) - start);
}

TEST(DungeonContent, AMistakeInTerrainOrAHazardIsNamed) {
  const std::string terrain = "[terrain.x]\nname = 'x'\nglyph = 'x'\n";
  const std::string hazard = "[hazard.x]\nname = 'x'\nglyph = 'x'\n";
  expect_dungeon_mistakes({
      {terrain + "burn_into = 'ash'", R"(m.toml:4: unknown key "burn_into"; did you mean "burns_)"},
      {terrain + "burns_into = 'ashh'", R"(m.toml:4: unknown terrain "ashh")"},
      {terrain + "burns_into = 'ash fire'", "m.toml:4: write a terrain and perhaps what it spills"},
      {terrain + "burns_into = 'ash +'", "m.toml:4: write a terrain or a hazard"},
      {terrain + "burns_into = 'ash + fier'", R"(m.toml:4: unknown terrain or hazard "fier")"},
      {terrain + "burns_into = 'ash + fire 9'", "m.toml:4: a radius is a number from 0 to 8"},
      {terrain + "turns_into = 'ash'", R"(m.toml:1: the key "after" is missing)"},
      {terrain + "pushable = true", "m.toml:1: what is pushed or used by moving into it needs"},
      {terrain + "takes = 'amulet'", "m.toml:4: that could be the relic"},
      {"[terrain.water]\nglyph = 'w'", R"(m.toml:2: unknown key "glyph")"},
      {hazard, R"(m.toml:1: the key "turns" is missing)"},
      {hazard + "turns = '3'\nburns_into = 'ash'", R"(m.toml:5: unknown hazard "ash")"},
      {hazard + "turns = '3'\nspreads = 101", "m.toml:5: spreads must be a whole number"},
      {"[hazard.grass]", "m.toml:1: a terrain has this key too"},
      {"[remove]\nterrain = ['grass']", R"(m.toml:2: unknown key "terrain")"},
  });
}

TEST(DungeonContent, AMistakeInARegionQuestOrChallengeIsNamed) {
  const std::string region = "[region.x]\nname = 'x'\n";
  const std::string quest = "[quest.x]\nname = 'x'\nsays = 'x'\n";
  const std::string staged = quest + "stages = ['mines 1 2']\n";
  expect_dungeon_mistakes({
      {region + "layouts = ['cave']", R"(m.toml:3: unknown layout "cave")"},
      {region + "patches = ['grass 3']", "m.toml:3: write how many patches"},
      {region + "patches = ['9d9 grass 3']", "m.toml:3: there are 50 patches of a kind at most"},
      {region + "natives = ['kobld']", R"(m.toml:3: unknown species "kobld")"},
      {region + "boss = 'kobold'", "m.toml:3: a boss needs the trait boss"},
      {region + "finale = 'nowhere'", R"(m.toml:3: unknown room "nowhere")"},
      {region + "entrance = 'grass'", "m.toml:3: an entrance is harmless ground of its own"},
      {region + "event = 'rockfall'", R"(m.toml:1: the key "every" is missing)"},
      {quest + "stages = []", "m.toml:1: a quest has 1 to 99 levels"},
      {quest + "stages = ['mines']", "m.toml:4: write a region and the danger of each"},
      {quest + "stages = ['mines 27']", "m.toml:4: a danger is a number from 1 to 26"},
      {staged + "goal = 'win'", R"(m.toml:5: unknown goal "win")"},
      {staged + "branches = ['3 spider_den 4']", "m.toml:5: the depth that a branch leaves from"},
      {staged + "branches = ['1 mines 4']", "m.toml:5: mines has no entrance"},
      {staged + "branches = ['1 spider_den 4', '1 spider_den 5']", "m.toml:5: another branch"},
      {"[challenge.'Big One']\nname = 'x'", "m.toml:1: this key is up to 40 small letters"},
      {"[challenge.x]\nname = 'x'\nloot = 50", "m.toml:3: loot must be a whole number"},
      {"remove.quest = ['classic']", "m.toml:1: with this, the content has no quest with the key"},
  });
}

TEST(DungeonContent, AMistakeInWhatAnAbilityDoesToTheLevelIsNamed) {
  const std::string ability = "[ability.x]\nname = 'x'\n";
  expect_dungeon_mistakes({
      {ability + "leaves = 'fier'", R"(m.toml:3: unknown terrain or hazard "fier")"},
      {ability + "calls = 'kobold'", "m.toml:3: write how many and a species"},
      {ability + "calls = '9 kobold'", "m.toml:3: a count is a number from 1 to 8"},
      {ability + "leaves = 'fire'\nat = 'fire'", R"(m.toml:4: unknown terrain "fire")"},
      {ability + "leaves = 'fire'\nwhen = 'phase'", R"(m.toml:1: the key "below" is missing)"},
  });
}

TEST(DungeonContent, AFinaleWhoseGoalIsWalledInIsRefused) {
  expect_dungeon_mistakes(
      {{"[room.x]\nlegend = ['> = goal']\nmap = '''\n-+---\n|.|>|\n-----'''", "m.toml:5: "}});
}

TEST(DungeonContent, TheManualsExamplesAddATerrainAHazardARegionAQuestAndAChallenge) {
  const Content content =
      dungeon_content_with(first_example_in("terrain.md") + first_example_in("quests.md"));
  World world =
      quest_world(content.quests.at("stroll"), 1, {&content.challenges.at("frail")}, content);
  execute(world, Join{"Ada", "fighter"});
  const Status status = view_of(world, world.living_heroes().front()->id).status;
  EXPECT_EQ(status.region.name, "the Fen");
  EXPECT_EQ(status.quest.bottom_depth, 3);
  EXPECT_EQ(status.max_hp, 8);

  Level& level = level_at(world, {1});
  const auto peat = std::ranges::find_if(all_points, [&](Point square) {
    return level.squares[square].kind == &content.terrain.at("peat");
  });
  ASSERT_NE(peat, all_points.end());
  Events events;
  hit_square({world, level, events}, *peat, {Impact::fire}, {});
  ASSERT_NE(level.hazard_at(*peat), nullptr);
  EXPECT_EQ(level.hazard_at(*peat)->kind->key, "reek");
  EXPECT_EQ(boss_of(level_at(world, {3}))->species().key, "drowned_mother");
}

int count_relics(const World& world) {
  std::ptrdiff_t relics = 0;
  for (const auto& [id, level] : world.levels.unpack_all()) {
    for (const auto& [square, pile] : level.piles)
      relics += std::ranges::count(pile, world.content->relic, &Item::kind);
    for (const auto& [who, creature] : level.creatures)
      relics += std::ranges::count(creature.pack, world.content->relic, &Item::kind);
  }
  return static_cast<int>(relics);
}

void expect_playable_with(const std::string& mod) {
  SCOPED_TRACE(mod);
  ASSERT_EQ(mistake_in([&] { return dungeon_content_with(mod); }), "no mistake");
  const Content content = dungeon_content_with(mod);
  for (const auto& [key, quest] : content.quests) {
    World world = quest_world(quest, 1, {}, content);
    const CreatureId hero = join_sturdy_hero(world);
    for (const LevelId id : levels_of(quest)) level_at(world, id);
    warp(world, hero, {quest.bottom_depth()});
    execute(world, Act{hero, Wait{}});
    EXPECT_EQ(count_relics(world), 1) << key;
  }
}

TEST(ModsOfTheFirstRelease, MayRemoveSpeciesItemsAndRoomsThatRegionsNowName) {
  expect_playable_with("remove.room = '*'");
  expect_playable_with("remove.species = ['kobold', 'cave_spider']");
  expect_playable_with("remove.item = ['scroll_of_enchant_weapon', 'scroll_of_enchant_armour']");
}

constexpr std::string_view smallest_conversion = R"(
  role.fighter = {}
  species.rat = { name = 'rat', glyph = 'r', rank = 1, level = 1, attacks = ['1d2'] }
  item.coin = { name = 'coin(s)', family = 'gold', is = 'gold', stack = '1' }
  item.body = { name = 'body', family = 'food', is = 'corpse' }
  item.crown = { name = 'crown', family = 'amulet', is = 'relic' }
  [remove]
  role = '*'
  species = '*'
  item = '*'
  draught = '*'
  room = '*'
)";

TEST(ModsOfTheFirstRelease, MayReplaceEverySpeciesItemAndRole) {
  expect_playable_with(std::string(smallest_conversion));
}

TEST(ModsOfTheFirstRelease, MayRemoveEveryTrap) {
  expect_playable_with(std::string(smallest_conversion) + "trap = '*'");
}

}  // namespace
}  // namespace warren::game
