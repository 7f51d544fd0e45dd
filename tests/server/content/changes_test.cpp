// A mod changes part of a definition with a [change.KIND.KEY] table.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/definitions.hpp"
#include "support/usage_errors.hpp"

namespace warren::content {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The mods are named a.toml, b.toml and so on.
ContentFiles files_with_mods(const std::vector<std::string>& mods) {
  ContentFiles files = content_files_with("");
  for (const std::string& text : mods)
    files.mods.push_back({static_cast<char>('a' + files.mods.size()) + std::string(".toml"), text});
  return files;
}

std::string changed_text(const std::string& kind, const std::string& key,
                         const std::vector<std::string>& mods) {
  return Definitions(files_with_mods(mods)).find(kind, key)->table.to_text(kind);
}

std::string mistake_in_mods(const std::vector<std::string>& mods) {
  return mistake_in([&] { return load_content(files_with_mods(mods)); });
}

TEST(Changes, OneNumberChangesAndTheRestOfTheDefinitionStays) {
  const game::Species& usual = built_in_content().species.at("jackal");
  ASSERT_NE(usual.speed, 18);
  const game::Content content =
      load_content(files_with_mods({"[change.species.jackal]\nspeed = 18"}));
  const game::Species& jackal = content.species.at("jackal");
  EXPECT_EQ(jackal.speed, 18);
  EXPECT_EQ(jackal.name, usual.name);
  EXPECT_EQ(jackal.attacks, usual.attacks);
  EXPECT_EQ(jackal.experience, usual.experience);
}

TEST(Changes, EveryKindOfDefinitionCanBeChanged) {
  const std::map<std::string, std::string> keys{{"draught", "says = 'Changed'"},
                                                {"family", "weight = 4321"},
                                                {"region", "rule = 'Changed'"},
                                                {"room", "says = 'Changed'"},
                                                {"terrain", "says = 'Changed'"}};
  const Definitions built_in(content_files_with(""));
  std::string mod;
  for (const std::string& kind : definition_kinds()) {
    const std::string& key = kind == "family" ? "food" : built_in.of(kind).front().key();
    mod += fmt::format("[change.{}.{}]\n{}\n", kind, key,
                       keys.contains(kind) ? keys.at(kind) : "about = 'Changed'");
  }
  const game::Content content = load_content(files_with_mods({mod}));
  const auto first = [&](const char* kind) { return built_in.of(kind).front().key(); };
  EXPECT_EQ(content.families.at(Family::food).weight, 4321);
  EXPECT_THAT(
      (std::vector{content.abilities.at(first("ability")).about, content.achievements.front().about,
                   content.challenges.at(first("challenge")).about,
                   content.combinations.at(first("combination")).about,
                   content.fountain_effects.at(first("draught")).says,
                   content.hazards.at(first("hazard")).appearance.about,
                   content.items.at(first("item")).about, content.quests.at(first("quest")).about,
                   content.regions.at(first("region")).rule, content.roles.at(first("role")).about,
                   content.rooms.at(first("room")).says, content.species.at(first("species")).about,
                   content.talents.at(first("talent")).about,
                   content.terrain.at(first("terrain")).says,
                   content.traps.at(first("trap")).about}),
      testing::Each("Changed"));
}

TEST(Changes, AListIsReplacedOrHasEntriesAddedAndRemovedAndAKeyCanBeUnset) {
  const std::string eft = "[species.eft]\nattacks = ['1d2', '1d2']\nspeed = 3\ntraits = ['small']";
  const auto with = [&](const std::string& keys) {
    return changed_text("species", "eft", {eft, "[change.species.eft]\n" + keys});
  };
  EXPECT_THAT(with("traits = ['big']"), EndsWith("traits = [\"big\"]\n"));
  EXPECT_THAT(with("add.traits = 'flies'"), EndsWith("traits = [\"small\", \"flies\"]\n"));
  EXPECT_THAT(with("add.kit = ['mace']"), EndsWith("kit = [\"mace\"]\n"));
  EXPECT_EQ(with("remove.attacks = ['1d2']\nadd.attacks = ['2d6']\nunset = ['speed', 'traits']"),
            "[species.eft]\nattacks = [\"1d2\", \"2d6\"]\n");
}

TEST(Changes, AnInnerTableIsChangedKeyByKey) {
  const game::Content content = load_content(files_with_mods({R"(
    [change.role.fighter]
    talents.2 = ["rush"]
    add.talents.4 = ["blink"]
    unset = ["talents.8", "abilities"])"}));
  const game::Role& fighter = content.roles.at("fighter");
  std::vector<std::pair<int, std::size_t>> counts;
  counts.reserve(fighter.talents.size());
  for (const auto& [level, talents] : fighter.talents) counts.emplace_back(level, talents.size());
  EXPECT_THAT(counts, testing::ElementsAre(std::pair(2, 1U), std::pair(4, 4U), std::pair(6, 3U)));
  EXPECT_TRUE(fighter.abilities.empty());
}

TEST(Changes, TheLaterFileWinsAndAPlainTableStillReplaces) {
  const std::string fast = "[change.species.jackal]\nspeed = 18\nlevel = 7";
  EXPECT_THAT(changed_text("species", "jackal", {fast, "change.species.jackal.speed = 20"}),
              AllOf(HasSubstr("speed = 20"), HasSubstr("level = 7")));
  const std::string plain = "[species.jackal]\nname = 'dog'";
  EXPECT_EQ(changed_text("species", "jackal", {fast, plain}), "[species.jackal]\nname = \"dog\"\n");
  EXPECT_EQ(changed_text("species", "jackal", {fast + '\n' + plain}),
            "[species.jackal]\nname = \"dog\"\nspeed = 18\nlevel = 7\n");
}

TEST(Changes, AChangedDefinitionIsStillBuiltInAndDoesWithoutWhatIsRemoved) {
  const game::Content content = load_content(files_with_mods({R"(
    change.role.rogue.about = "Gone."
    change.region.spider_den.dark = 10
    remove = { role = "rogue", species = "web_spinner" })"}));
  EXPECT_FALSE(content.roles.contains("rogue"));
  EXPECT_EQ(content.regions.at("spider_den").changes.dark_percent, 10);
}

TEST(Changes, AMistakeNamesTheModsFileAndLineAndTheNearName) {
  const std::string jackal = "\n[change.species.jackal]\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"\n[change.species.jakal]", R"(a.toml:2: unknown species "jakal"; did you mean "jackal"?)"},
      {"[change.species.Jackal]", R"(a.toml:1: unknown species "Jackal"; did you mean "jackal"?)"},
      {"[change.specis.jackal]", R"(a.toml:1: unknown key "specis"; did you mean "species"?)"},
      {"[chnage.species.jackal]", R"(a.toml:1: unknown key "chnage"; did you mean "change"?)"},
      {jackal + "sped = 18", R"(a.toml:3: unknown key "sped"; did you mean "speed"?)"},
      {jackal + "speed = 'fast'", "a.toml:3: speed must be a whole number"},
      {jackal + "add.traits = ['flys']", R"(a.toml:3: unknown trait "flys")"},
      {jackal + "add.trats = ['flies']",
       R"(a.toml:3: unknown key "trats"; did you mean "traits"?)"},
      {jackal + "add.name = ['x']", "a.toml:3: name is not a list"},
      {jackal + "add.speed = 3", "a.toml:3: speed "},
      {jackal + "add = ['flies']", "a.toml:3: write which list is meant"},
      {jackal + "remove.attacks = ['9d9']",
       R"(a.toml:3: unknown attacks entry "9d9"; choose from)"},
      {jackal + "remove.kit = ['mace']", R"(a.toml:3: there is no kit entry "mace")"},
      {jackal + "unset = ['glyf']", R"(a.toml:3: unknown key to unset "glyf")"},
      {jackal + "unset = ['rank']", R"(a.toml:2: the key "rank" is missing)"},
      {"[species.jackal]\nspeed = 18",
       R"(a.toml:1: the key "rank" is missing. This table replaces the whole of jackal; to change )"
       "only some keys, write [change.species.jackal]"}};
  for (const auto& [mod, mistake] : mistakes)
    EXPECT_THAT(mistake_in_mods({mod}), StartsWith(mistake));
  EXPECT_THAT(mistake_in_mods({"[change.role.monk]", "[role.monk]"}),
              StartsWith("a.toml:1: monk is defined in b.toml, which is read after this file"));
}

TEST(Changes, OneThatBreaksABuiltInDefinitionIsNamedAmongOthers) {
  EXPECT_THAT(mistake_in_mods({R"(
    change.ability.spark.cooldown = 1
    change.species.jackal.speed = 18
    change.species.old_tusker.remove.traits = ["boss"]
    change.trap.trap_door.depth = 2)"}),
              AllOf(StartsWith("a.toml:4: this change to old_tusker breaks built-in regions.toml:"),
                    EndsWith("a boss needs the trait boss")));
  EXPECT_THAT(mistake_in_mods({"change.species.jackal.speed = 18\nremove.item = 'mace'"}),
              Not(HasSubstr("jackal")));
}

}  // namespace
}  // namespace warren::content
