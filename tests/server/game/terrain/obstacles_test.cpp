// Boulders, barrels, kegs and chasms, and the way out for a hero whom they cut off.
#include <stdexcept>

#include <gmock/gmock.h>

#include "support/game/ground_scene.hpp"

namespace warren::game {
namespace {

// Returns a room three squares high, with `row` across its middle.
Scene room_with_row(std::string_view row, std::string_view tables = "", int seed = 1) {
  return ground_scene(fmt::format("#{0}#\n#{1}#\n#{0}#", std::string(row.size(), '.'), row), tables,
                      seed);
}

TEST(Boulder, IsPushedUntilItWouldBarTheWay) {
  Scene scene = ground_scene(R"(
    #...###
    #A0...#
    #...###)");
  scene.play("A move e");
  EXPECT_EQ(scene.tell("A move e"), "It will not go that way.");
  EXPECT_EQ(scene['A'].position, (Point{2, 1}));
  EXPECT_EQ(ground_of(scene), picture(R"(
    #...###
    #..0..#
    #...###)"));
}

TEST(Boulder, StopsAtAMonsterAndAtStairs) {
  for (const char* row : {"A0a.", "A0>."}) {
    Scene scene = room_with_row(row);
    EXPECT_TRUE(has_fact(scene.play("A move e"), Fact::would_not_budge)) << row;
  }
}

TEST(Boulder, SlidesAcrossIceAndLeavesTheGroundAsItWas) {
  Scene scene = room_with_row("A0//\"..");
  scene.play("A move e");
  EXPECT_EQ(ground_key(scene, {5, 1}), "boulder");
  scene.play("A move e", 3);
  EXPECT_EQ(ground_of(scene), picture(R"(
    #.......#
    #..//"0.#
    #.......#)"));
}

TEST(Boulder, FillsWaterLavaOrAChasm) {
  for (const char* map : {"#A0}.#", "#A0~.#", "#A0`.#"}) {
    Scene scene = ground_scene(map);
    scene.play("A move e", 3);
    EXPECT_EQ(scene['A'].position, (Point{4, 0})) << map;
    EXPECT_TRUE(is_dependable(scene.level(), {3, 0})) << map;
  }
}

TEST(Boulder, StopsAShotButNotTheView) {
  Scene scene = ground_scene("#A.0.a#", "hero.A.abilities = ['spark']\nmonster.a.asleep = true");
  EXPECT_NE(scene.view().thing_at({5, 0}), nullptr);
  scene.play("A ability spark e");
  EXPECT_TRUE(is_unhurt(scene['a']));
}

TEST(Boulder, IsNoWayRoundTheCornerOfADoor) {
  Scene scene = ground_scene(R"(
    #A'....#
    ###0...#
    ###....#
    ###....#)");
  scene.play("A move e");
  EXPECT_EQ(scene.refusal("A move se"), Refusal::diagonal_door);
}

// The mimic is west of the hero, and a real boulder is east.
Scene scene_with_false_boulder(std::string_view hero = "") {
  for (int seed = 1; seed < 100; ++seed) {
    Scene scene = room_with_row(
        ".aA0.", fmt::format("monster.a = {{ species = 'small_mimic', hidden = true }}\n{}", hero),
        seed);
    if (scene.level().apparent_terrain({2, 1}) == Terrain::obstacle) return scene;
  }
  throw std::logic_error("no mimic posed as a boulder");
}

TEST(FalseBoulder, LooksLikeARealOneUntilItIsPushed) {
  Scene scene = scene_with_false_boulder();
  EXPECT_EQ(scene.view().map[(Point{2, 1})], scene.view().map[(Point{4, 1})]);
  EXPECT_EQ(scene.view().thing_at({2, 1}), nullptr);
  EXPECT_EQ(scene.refusal("A move w"), scene.refusal("A move e"));
  scene.play("A move w");
  EXPECT_FALSE(scene['a'].is_concealed());
  EXPECT_EQ(scene.view().ground_at({2, 1}), nullptr);
}

TEST(FalseBoulder, IsNotGivenAwayByACloud) {
  Scene scene = scene_with_false_boulder("hero.A.under = '5'");
  scene.play("A wait");
  ASSERT_TRUE(scene['a'].is_concealed());
  EXPECT_EQ(scene.view().map[(Point{2, 1})], scene.view().map[(Point{4, 1})]);
}

TEST(Barrel, SpillsItsOilWhenItIsBroken) {
  Scene scene = room_with_row(".A8..");
  scene.play("A fight e");
  EXPECT_EQ(ground_of(scene), picture(R"(
    #.;;;.#
    #.;;;.#
    #.;;;.#)"));
}

TEST(Keg, ExplodesOneMoveAfterItIsBroken) {
  Scene scene = ground_scene("#.A9a.#", "hero.A.hp = 90\nmonster.a = { hp = 90, speed = 0 }");
  scene.play("A fight e");
  EXPECT_EQ(ground_of(scene), picture("#.xxx.#"));
  EXPECT_TRUE(is_unhurt(scene['a']));

  Scene lingering = scene;
  scene.play("A move w");
  lingering.play("A wait");
  EXPECT_FALSE(is_unhurt(scene['a']));
  EXPECT_TRUE(is_unhurt(scene['A']));
  EXPECT_FALSE(is_unhurt(lingering['A']));
}

TEST(Keg, IsSetOffByAMissileAndSetsOffTheNext) {
  Scene scene = ground_scene("#A...9.9B#", "hero.A.pack = ['3 dart']");
  scene.play("A throw c e");
  EXPECT_EQ(ground_of(scene), picture("#...xxx9.#"));
  scene.play("A wait");
  EXPECT_EQ(hazard_key(scene, {8, 0}), "explosion");
  for (int turn = 0; turn < 3; ++turn) {
    scene.play("B wait");
    scene.play("A wait");
  }
  EXPECT_NE(hazard_key(scene, {8, 0}), "explosion");
  EXPECT_TRUE(is_unhurt(scene['B']));
}

TEST(Chasm, TakesAQuarterOfAJumpersHitPointsAndNeverTheLast) {
  for (const auto& [before, after] : {std::pair{40, 30}, std::pair{1, 1}}) {
    Scene scene = ground_scene("#A`#", fmt::format("hero.A.hp = {}", before));
    scene.play("A move e");
    EXPECT_EQ(scene['A'].level_id, LevelId{2});
    EXPECT_EQ(scene['A'].stats.hp, after);
  }
}

TEST(Chasm, OnTheLastLevelCannotBeJumpedInto) {
  Scene scene = ground_scene("#A`#");
  scene.level().is_bottom = true;
  EXPECT_EQ(scene.refusal("A move e"), Refusal::bottomless);
}

TEST(Chasm, NeverTakesAHeroWhoStaggers) {
  Scene scene = ground_scene("```\n`A`\n```");
  scene['A'].conditions.turns_left[Trait::stunned] = 99;
  scene.play("A move e", 20);
  EXPECT_EQ(scene['A'].level_id, LevelId{1});
}

TEST(Chasm, LetsAHeroClimbOutWhoseFlightEndsAboveIt) {
  Scene scene = ground_scene("#A``#");
  scene['A'].conditions.turns_left[Trait::flies] = 3;
  scene.play("A move e");
  EXPECT_EQ(scene['A'].position, (Point{2, 0}));
  scene.play("A wait", 4);
  EXPECT_EQ(scene['A'].level_id, LevelId{1});
  EXPECT_EQ(scene['A'].position, (Point{1, 0}));
}

TEST(Chasm, SendsAShovedMonsterToTheLevelBelow) {
  Scene scene =
      ground_scene("#Aa`#", "hero.A.abilities = ['shield_bash']\nmonster.a = { hp = 900 }");
  scene.play("A ability shield_bash e");
  ASSERT_EQ(scene.world().migrants.size(), 1U);
  EXPECT_EQ(scene.world().migrants.front().monster.level_id, LevelId{2});
}

TEST(CrackedFloor, FallsBehindAHeroWhoKeepsMovingAndWithOneWhoStops) {
  Scene scene = ground_scene("#A1.#");
  scene.play("A move e");
  Scene lingering = scene;
  scene.play("A move e");
  lingering.play("A wait");
  EXPECT_EQ(scene['A'].level_id, LevelId{1});
  EXPECT_EQ(ground_of(scene), picture("#.`.#"));
  EXPECT_EQ(lingering['A'].level_id, LevelId{2});
}

Scene scene_in_a_region(std::string_view map) {
  static const Region region;
  Scene scene = ground_scene(map);
  scene.level().region = &region;
  return scene;
}

TEST(Stranding, EndsWhenTheHeroSearches) {
  for (const char* map : {"#A.`.<#", "#A.7.<#"}) {
    Scene scene = scene_in_a_region(map);
    scene.play("A search");
    EXPECT_EQ(scene['A'].position, (Point{4, 0})) << map;
  }
}

TEST(Stranding, IsNotClaimedByAHeroWhoCanWalkToTheStairs) {
  for (const char* map : {"#A.=.<#.#", "#A.+.<#.#", "#A.%.<#.#"}) {
    Scene scene = scene_in_a_region(map);
    scene.play("A search");
    EXPECT_EQ(scene['A'].position, (Point{1, 0})) << map;
  }
}

TEST(Stranding, EndsForAFloatingHeroToo) {
  Scene scene = scene_in_a_region("#A.7.<#");
  scene['A'].conditions.turns_left[Trait::flies] = permanent;
  scene.play("A search");
  EXPECT_EQ(scene['A'].position, (Point{4, 0}));
}

}  // namespace
}  // namespace warren::game
