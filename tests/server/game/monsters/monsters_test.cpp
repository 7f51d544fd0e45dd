#include <set>

#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/ai/waking.hpp"
#include "game/monsters/birth.hpp"
#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

double odds_of_waking(Scene scene) {
  return odds_of([&](Rng& rng) { return is_disturbed(scene.level(), scene['a'], rng); })[true];
}

TEST(Monsters, ASleeperWakesOneActionInSevenWithinTenSquaresInLine) {
  EXPECT_THAT(odds_of_waking(Scene("A.........a")), about(1, 7));
  EXPECT_EQ(odds_of_waking(Scene("A..........a")), 0);
  EXPECT_EQ(odds_of_waking(Scene("A#a")), 0);
}

TEST(Monsters, OneChasesAHeroRoundACorner) {
  Scene scene(R"(
    #######
    #a.A..#
    #####.#
    #.....#
    #######)");
  for (const char* line : {"A move e", "A move se", "A move sw", "A move w", "A move w"}) {
    scene.play(line);
  }
  scene.play("A wait", 2);
  EXPECT_TRUE(adjacent(scene['a'].position, scene['A'].position)) << scene.map();
}

TEST(Monsters, OnlySomeOpenDoors) {
  Scene scene("#a+A+b#", "monster.b.species = 'orc'");
  scene.play("A wait");
  EXPECT_EQ(scene.map(), "#a+A'b#\n");
}

TEST(Monsters, AFlierPassesOverATrapDoor) {
  Scene scene("#A.^a#", "monster.a.species = 'floating_eye'");
  scene.play("A wait");
  EXPECT_EQ(scene.map(), "#A.a.#\n");
}

TEST(Monsters, OneKeepsItsTargetUntilAnotherHurtsItMore) {
  Scene scene("#AaB#", "monster.a = { hp = 500, armour_class = 99, level = 30 }");
  scene.play("A wait");
  scene.play("B wait");
  EXPECT_EQ(scene['A'].stats.hp, 11);
  scene.play("A wait");
  scene.play("B move w");
  EXPECT_EQ(scene['A'].stats.hp, 11);
  EXPECT_EQ(scene['B'].stats.hp, 11);
}

TEST(Monsters, TheyHealEvery20TurnsOrEveryTurnIfTheyRegenerate) {
  Scene scene("#A#a#b#", "monster.a.hp = 99\nmonster.b = { species = 'troll', hp = 99 }");
  scene['a'].stats.hp = scene['b'].stats.hp = 1;
  scene.play("A wait", 40);
  EXPECT_EQ(scene['a'].stats.hp, 3);
  EXPECT_EQ(scene['b'].stats.hp, 41);
}

TEST(Births, EachClockHasItsShareOfOneIn70AndNobodySeesIt) {
  Scene scene("#A.#.#");
  scene.world().dungeon = DungeonKind::real;
  for (const int clocks : {1, 2}) {
    const auto odds = odds_of([&](Rng&) {
      try_random_spawn(scene.context(), clocks);
      if (scene.level().chain.empty()) return false;
      EXPECT_EQ(scene.level().remove(scene.level().chain.front()).position, (Point{4, 0}));
      return true;
    });
    EXPECT_THAT(odds.at(true), about(1, 70 * clocks));
  }
}

TEST(Births, AMonsterIsStrongerTheDeeperItIsBorn) {
  const Species& troll = content::built_in_content().species.at("troll");
  EXPECT_EQ(level_at_birth(troll, 5), 5);
  EXPECT_EQ(level_at_birth(troll, 10), 6);
  EXPECT_EQ(level_at_birth(troll, 16), 8);
  EXPECT_EQ(level_at_birth(troll, 26), 9);
}

TEST(Births, EverySpeciesTurnsUpAtSomeDepth) {
  std::set<std::string> met;
  Rng rng;
  for (int i = 0; i < 20'000; ++i) {
    met.insert(choose_species(content::built_in_content(), 1 + i % 26, SpawnKind::any, rng)->key);
  }
  for (const auto& [key, species] : content::built_in_content().species) {
    EXPECT_EQ(met.contains(key), species.share > 0) << key;
  }
}

}  // namespace
}  // namespace warren::game
