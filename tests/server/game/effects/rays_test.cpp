#include <set>

#include <gmock/gmock.h>

#include "game/effects/apply.hpp"
#include "game/primitives/clocks.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

// Returns the letters of all whom A's ray ever touches, over several seeds.
std::string burnt(std::string_view map, const std::string& way) {
  std::set<char> letters;
  for (int seed = 0; seed < 10; ++seed) {
    Scene scene(map, R"(
      hero.A = { hp = 999, pack = ["wand_of_fire"] }
      monster.a = { hp = 999, speed = 0 })",
                seed);
    scene.play("A aim c " + way);
    for (const auto& [id, creature] : scene.level().creatures) {
      if (creature.stats.hp < creature.stats.max_hp)
        letters.insert(id == scene.id('a') ? 'a' : creature.name()[0]);
    }
  }
  return {letters.begin(), letters.end()};
}

TEST(Rays, OneGoesEightSquaresThroughAllInItsWay) {
  EXPECT_EQ(burnt("A.......a..", "e"), "a");
  EXPECT_EQ(burnt("A........a.", "e"), "");
}

TEST(Rays, OneComesStraightBackOffAWallAndMayStrikeItsUser) {
  EXPECT_EQ(burnt("aA..#", "e"), "Aa");
}

TEST(Rays, ASlantingOneGlancesOffAFlatWall) {
  EXPECT_EQ(burnt(R"(
    ###########
    ...........
    ...........
    A.....a....
    ...........
    ...........)",
                  "ne"),
            "");
  EXPECT_EQ(burnt(R"(
    ###########
    ...........
    ...........
    A...a......
    ...........
    ...........
    ...........
    ...........)",
                  "ne"),
            "a");
}

TEST(Rays, OneNeverHarmsAFriend) { EXPECT_EQ(burnt("AB.a......", "e"), "a"); }

TEST(Rays, ASaveAgainstMagicAvoidsOne) {
  Scene scene("Aa.........",
              "hero.A.pack = ['wand_of_cold']\nmonster.a = { hp = 1000000, speed = 0, level = 6 }");
  const auto odds = odds_of([&](Rng&) {
    scene['A'].pack.back().charges = 1;
    scene['a'].stats.hp = 500;
    scene.play("A aim c e");
    return scene['a'].stats.hp >= 500;
  });
  EXPECT_THAT(odds.at(true), about(7, 20));
}

TEST(Bolts, NoEffectThatAHostMayGiveOneCanHarmAFriend) {
  for (const EffectType& rule : effect_catalogue()) {
    Scene scene("BAa.C", "hero.A.pack = ['wand_of_striking']\nmonster.a = { hp = 99, speed = 0 }");
    ItemKind wand = *scene['A'].pack.back().kind;
    wand.use.effects = {{&rule, rule.default_amount}};
    scene['A'].pack.back().kind = &wand;
    for (const char* line : {"A aim c w", "A aim c e"}) {
      if (!scene.refusal(line)) scene.play(line);
    }
    for (const char friend_of_a : {'B', 'C'}) {
      EXPECT_GE(scene[friend_of_a].stats.hp, 12) << rule.key;
      EXPECT_TRUE(has_the_move(scene.world(), scene.id(friend_of_a))) << rule.key;
    }
  }
}

TEST(Healing, OnlyWhatIsUsedUpRaisesTheMaximum) {
  Scene scene("A", "hero.A.pack = ['wand_of_mending', 'potion_of_healing']");
  scene.play("A use c");
  scene.play("A use d");
  EXPECT_EQ(scene['A'].stats.max_hp, 13);
}

TEST(Bolts, AKindlyOneReachesAFriendAndAnyOtherPassesBy) {
  Scene scene("AB.a", R"(
    hero.A.pack = ["wand_of_mending", "wand_of_striking", "potion_of_healing", "potion_of_fire"]
    hero.B.hp = 99
    monster.a = { hp = 99, speed = 0 })");
  scene['B'].stats.hp = 1;
  scene.play("A aim c e");
  scene.play("A throw e e");
  const int healed = scene['B'].stats.hp;
  EXPECT_GE(healed, 3);
  EXPECT_EQ(scene['a'].stats.hp, 99);

  scene.play("A aim d e");
  scene.play("A throw f e");
  EXPECT_EQ(scene['B'].stats.hp, healed);
  EXPECT_LE(scene['a'].stats.hp, 99 - 4 - 3);
}

}  // namespace
}  // namespace warren::game
