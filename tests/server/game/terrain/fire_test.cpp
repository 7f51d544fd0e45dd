// How fire spreads, what it burns, and whom it spares.
#include <gmock/gmock.h>

#include "support/game/ground_scene.hpp"

namespace warren::game {
namespace {

TEST(Fire, RunsThroughGrassAndStopsAtBareFloor) {
  Scene scene = ground_scene(R"(
    ############
    #..["""."""#
    #A.["""."""#
    #..["""."""#
    ############)");
  scene.play("A wait", 40);
  EXPECT_TRUE(scene.level().hazards.empty());
  const std::string ground = ground_of(scene);
  EXPECT_GT(std::ranges::count(ground, ','), 3) << ground;
  for (int y = 1; y <= 3; ++y) EXPECT_EQ(ground_key(scene, {8, y}), "grass") << ground;
}

TEST(Fire, BurnsWhoeverEndsAMoveInIt) {
  Scene scene = ground_scene("#A!.#", "hero.A.hp = 90");
  scene.play("A move e");
  EXPECT_FALSE(is_unhurt(scene['A']));
  EXPECT_TRUE(scene['A'].has(Trait::burning));
}

TEST(Fire, ThatReachesAHeroRaisesAnAlarmAndLeavesThemOneMove) {
  Scene scene = ground_scene("#.A[#", R"(hero.A = { hp = 90, under = '"' })");
  EXPECT_FALSE(events_of<Alarmed>(scene.play("A wait")).empty());
  ASSERT_EQ(hazard_key(scene, {2, 0}), "fire");
  EXPECT_TRUE(is_unhurt(scene['A']));

  Scene lingering = scene;
  scene.play("A move w");
  lingering.play("A wait");
  EXPECT_TRUE(is_unhurt(scene['A']));
  EXPECT_FALSE(is_unhurt(lingering['A']));
}

TEST(Fire, SparesASlowHeroUntilTheyHaveHadTheirMove) {
  Scene scene = ground_scene("#.A[#", R"(hero.A = { hp = 90, under = '"' })");
  scene['A'].stats.speed = 4;
  const int turn = scene['A'].as_hero().turn;
  scene.play("A wait");
  EXPECT_EQ(scene['A'].as_hero().turn, turn + 3);
  EXPECT_EQ(hazard_key(scene, {2, 0}), "fire");
  EXPECT_TRUE(is_unhurt(scene['A']));
}

TEST(Fire, BurnsTheHeroWhoLitItButNoFriendOrPet) {
  Scene scene = ground_scene("#A\"Bp.#", R"(
    hero.A = { hp = 90, abilities = ['fireball'] }
    hero.B.under = '"'
    monster.p = { owner = 'B', speed = 0, under = '"' })");
  scene.play("A ability fireball 3,0");
  ASSERT_EQ(ground_of(scene), picture("#.!!!.#"));
  EXPECT_TRUE(scene.view('A').hazard_at({3, 0})->is(LegendMark::harmful));
  EXPECT_TRUE(scene.view('B').hazard_at({3, 0})->is(LegendMark::spares_you));

  scene.play("B wait", 5);
  scene.play("A move e");
  EXPECT_FALSE(is_unhurt(scene['A']));
  EXPECT_TRUE(is_unhurt(scene['B']));
  EXPECT_TRUE(is_unhurt(scene['p']));
}

TEST(Fire, ThatAHeroLitSparesPeacefulMonstersAndEarnsExperienceForFoes) {
  Scene scene = ground_scene(R"(
    #####
    #A7a#
    #..b#
    #####)",
                             R"(
    monster.a = { hp = 1, speed = 0, experience = 5 }
    monster.b = { hp = 1, speed = 0, peaceful = true })");
  scene.play("A move e");
  EXPECT_FALSE(scene.is_alive('a'));
  EXPECT_TRUE(scene.is_alive('b'));
  EXPECT_EQ(scene['A'].stats.experience, 5);
}

TEST(Fire, TakesScrollsAndLeavesIron) {
  Scene scene = ground_scene(
      "#A#", "hero.A = { hp = 90, under = '!', floor = ['scroll_of_taming', 'mace'] }");
  scene.play("A wait");
  ASSERT_EQ(scene.level().piles.at({1, 0}).size(), 1U);
  EXPECT_EQ(scene.level().piles.at({1, 0}).front().kind->key, "mace");
}

TEST(Fire, BurnsDownAShutDoor) {
  Scene scene = ground_scene("#A.[+.#");
  scene.play("A wait", 12);
  EXPECT_EQ(ground_of(scene), picture("#...:.#"));
}

TEST(Fire, TurnsSpiltOilIntoABlaze) {
  Scene scene = ground_scene("#A......#", "hero.A.abilities = ['oil_flask', 'firepot']");
  scene.play("A ability oil_flask 5,0");
  EXPECT_EQ(ground_of(scene), picture("#...;;;.#"));
  scene.play("A ability firepot 5,0");
  EXPECT_EQ(hazard_key(scene, {5, 0}), "blaze");
}

TEST(Fire, KeepsMonstersOffUnlessTheyResistIt) {
  Scene scene = ground_scene("#b!.A.!a#", "monster.b.traits = ['resists_fire']");
  scene.play("A wait");
  EXPECT_EQ(scene['a'].position, (Point{7, 0}));
  EXPECT_EQ(scene['b'].position, (Point{2, 0}));
  EXPECT_TRUE(is_unhurt(scene['b']));
}

TEST(Fire, DrivesAMonsterOutBeforeItStrikes) {
  Scene scene = ground_scene("#Aa.#", "monster.a.under = '!'");
  EXPECT_TRUE(events_of<Attacked>(scene.play("A wait")).empty());
  EXPECT_EQ(scene['a'].position, (Point{3, 0}));
}

TEST(Fire, GoesOutOnALevelWithNoHeroAndSpreadsNoFurther) {
  Scene scene = ground_scene(R"(#A.["""#)", "hero.A.under = '>'");
  scene.play("A down");
  scene.play("A wait", 10);
  scene.play("A up");
  EXPECT_EQ(ground_of(scene), picture("#>..\"\"\"#"));
}

TEST(Bridge, ThatHasBurntFallsWithTheMonsterOnIt) {
  Scene scene = ground_scene("#A.[a`#", "monster.a = { hp = 900, speed = 0, under = '=' }");
  scene.play("A wait", 12);
  EXPECT_EQ(ground_of(scene), picture("#...``#"));
  EXPECT_FALSE(scene.level().has_creature(scene.id('a')));
}

TEST(Bridge, HoldsForAsLongAsAHeroStandsOnIt) {
  Scene scene = ground_scene("#.A[#", "hero.A = { hp = 900, under = '=' }");
  scene.play("A wait", 12);
  EXPECT_EQ(ground_key(scene, {2, 0}), "burning_bridge");
  scene.play("A move w");
  EXPECT_EQ(ground_key(scene, {2, 0}), "chasm");
}

// Without the alarm, a step that was typed at a bridge would be played as a jump into the chasm.
TEST(Bridge, ThatFallsBesideAThinkingHeroRaisesAnAlarm) {
  Scene scene = ground_scene("#A.=B#", "hero.A.abilities = ['firepot']");
  scene.play("A ability firepot 3,0");
  Events last;
  for (int turn = 0; turn < 12 && ground_key(scene, {3, 0}) != "chasm"; ++turn)
    last = scene.play("A wait");
  ASSERT_EQ(ground_key(scene, {3, 0}), "chasm");
  EXPECT_GT(std::ranges::count(events_of<Alarmed>(last), scene.id('B'), &Alarmed::hero), 0);
}

TEST(Bridge, ThatAFriendBurnsDoesNotDropAPetThatHadSteppedOut) {
  Scene scene = ground_scene("#A.pB.#", R"(
    hero.A.abilities = ['firepot']
    monster.p = { owner = 'B', under = '=' })");
  scene.play("B step-out");
  scene.play("A ability firepot 3,0");
  scene.play("A wait", 12);
  ASSERT_EQ(ground_key(scene, {3, 0}), "chasm");
  scene.play("B return");
  scene.play("B wait", 2);
  EXPECT_TRUE(scene.level().has_creature(scene.id('p')));
}

}  // namespace
}  // namespace warren::game
