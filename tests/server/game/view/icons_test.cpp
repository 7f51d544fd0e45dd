// Icons reach views, say no more than names do, and change nothing in a game.
#include <regex>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/state/hash.hpp"
#include "support/game/bot_games.hpp"
#include "support/game/scene.hpp"
#include "support/usage_errors.hpp"

namespace warren::game {
namespace {

const Content& built_in() { return content::built_in_content(); }

// The page's tests check that each of these names a picture that exists.
TEST(Icons, EveryBuiltInDefinitionHasOne) {
  const auto expect_icons = [](const auto& kinds) {
    for (const auto& [key, kind] : kinds) EXPECT_NE(kind.icon, "") << key;
  };
  expect_icons(built_in().species);
  expect_icons(built_in().items);
  expect_icons(built_in().roles);
  expect_icons(built_in().traps);
  expect_icons(built_in().abilities);
  for (const auto& [key, kind] : built_in().hazards) EXPECT_NE(kind.appearance.icon, "") << key;
  for (const auto& [key, kind] : built_in().terrain)
    EXPECT_EQ(kind.appearance.icon.empty(), kind.is_plain) << key;
}

TEST(Icons, AViewHasThoseOfHeroesMonstersTrapsGroundAndAbilities) {
  Scene scene("#^AB*a#", R"(trap = "web"
                            legend = ["* = grass, smoke"]
                            hero.A = { role = "fighter" }
                            hero.B = { role = "ranger" }
                            monster.a = { species = "jackal" })");
  scene.level().traps.begin()->second.known = true;
  const View view = scene.view();
  EXPECT_EQ(view.things.at({1, 0}).icon, built_in().traps.at("web").icon);
  EXPECT_EQ(view.things.at({2, 0}).icon, built_in().roles.at("fighter").icon);
  EXPECT_EQ(view.things.at({3, 0}).icon, built_in().roles.at("ranger").icon);
  EXPECT_EQ(view.character.icon, built_in().roles.at("fighter").icon);
  EXPECT_EQ(view.party.at(0).icon, built_in().roles.at("ranger").icon);
  EXPECT_EQ(view.abilities.at(0).icon, built_in().abilities.at(view.abilities.at(0).key).icon);
  EXPECT_EQ(view.ground_legend.at(0).icon, built_in().terrain.at("grass").appearance.icon);
  EXPECT_EQ(view.hazard_legend.at(0).icon, built_in().hazards.at("smoke").appearance.icon);
}

TEST(Icons, ThatOfAnUnknownItemDependsOnlyOnItsLook) {
  std::map<std::string, std::string> icons_by_look;
  for (const auto& [key, kind] : built_in().items) icons_by_look[kind.look.one] = kind.icon;
  int unlike_their_own = 0;
  for (int seed = 1; seed <= 8; ++seed) {
    Scene scene("#A.#", "hero.A = { floor = ['unknown potion_of_healing'] }", seed);
    const ItemKind& potion = built_in().items.at("potion_of_healing");
    ASSERT_FALSE(is_known(scene.world(), potion));
    const ItemEntry underfoot = scene.view().floor.at('a');
    EXPECT_EQ(underfoot.icon, icons_by_look.at(underfoot.name));
    scene.play("A move e");
    EXPECT_EQ(scene.view().things.at({1, 0}).icon, underfoot.icon);
    if (underfoot.icon != potion.icon) ++unlike_their_own;
  }
  EXPECT_GT(unlike_their_own, 0);
}

TEST(Icons, AMimicHasThatOfTheItemThatItPosesAs) {
  Scene scene("#A.a#", "monster.a = { species = 'mimic', hidden = true, floor = ['plum'] }");
  EXPECT_EQ(scene.view().things.at({3, 0}).icon, built_in().items.at("plum").icon);
}

TEST(Icons, AMonsterInAFalseShapeHasThatOfTheShape) {
  Scene scene("#A.a#", "monster.a = { species = 'troll' }");
  EXPECT_EQ(scene.view().things.at({3, 0}).icon, built_in().species.at("troll").icon);
  scene['a'].as_monster().disguise = &built_in().species.at("newt");
  EXPECT_EQ(scene.view().things.at({3, 0}).icon, built_in().species.at("newt").icon);
}

TEST(Icons, AnUnseenFoeHasNone) {
  Scene scene("#Aa#", "hero.A = { hp = 500 }\nmonster.a = { species = 'invisible_stalker' }");
  scene.play("A wait", 5);
  const MapObject foe = scene.view().things.at({2, 0});
  ASSERT_TRUE(foe.is(Mark::unseen));
  EXPECT_EQ(foe.icon, "");
}

TEST(Icons, ContentWithoutThemPlaysTheSameGame) {
  std::vector<toml::SourceFile> files = content::built_in_files();
  const std::regex icon_line("\nicon = .*");
  for (toml::SourceFile& file : files) file.text = std::regex_replace(file.text, icon_line, "");
  const Content bare = content::load_content(files);
  ASSERT_EQ(bare.species.at("newt").icon, "");

  const GameSetup setup{.seed = "1", .roles = {"wizard"}, .max_moves_each = 300};
  EXPECT_EQ(state_hash(play_bot_game(bare, setup)), state_hash(play_bot_game(built_in(), setup)));
}

TEST(Icons, ANameOfTheWrongFormIsAMistake) {
  const auto mistake_with = [](const std::string& icon) {
    std::vector<toml::SourceFile> files = content::built_in_files();
    files.push_back({"mod.toml", "[role.scout]\nicon = '" + icon + "'"});
    return mistake_in([&] { return content::load_content(files); });
  };
  EXPECT_EQ(mistake_with("not-bundled-2"), "no mistake");
  EXPECT_THAT(mistake_with("Wolf Head"), testing::StartsWith("mod.toml:2: an icon is"));
  EXPECT_THAT(mistake_with(std::string(41, 'a')), testing::StartsWith("mod.toml:2: an icon is"));
}

}  // namespace
}  // namespace warren::game
