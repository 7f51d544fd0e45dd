#include "game/primitives/clocks.hpp"

#include <gmock/gmock.h>

#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;

TEST(Clocks, FriendsOutOfDangerNeverWaitForEachOther) {
  Scene scene("#AB#");
  scene.play("A wait", 10);
  EXPECT_EQ(scene['A'].as_hero().turn, 11);
  EXPECT_EQ(scene['B'].as_hero().turn, 1);
}

TEST(Clocks, AMonsterEngagesWithinEightSquares) {
  EXPECT_EQ(Scene("#Aa.......B#").clocks(), "AB");
  EXPECT_EQ(Scene("#Aa........B#").clocks(), "A B");
}

TEST(Clocks, WallsAndClosedDoorsKeepFightsApart) {
  EXPECT_EQ(Scene("#Aa#B#").clocks(), "A B");
  EXPECT_EQ(Scene("#Aa+B#").clocks(), "A B");
}

TEST(Clocks, DarknessAndOtherCreaturesDoNot) { EXPECT_EQ(Scene("#aA,,,B#").clocks(), "AB"); }

TEST(Clocks, ASleeperOrAMonsterThatCannotMoveEngagesNobody) {
  EXPECT_EQ(Scene("#AaB#", "monster.a.asleep = true").clocks(), "A B");
  EXPECT_EQ(Scene("#AaB#", "monster.a.speed = 0").clocks(), "A B");
}

TEST(Clocks, FightsJoinTransitively) {
  EXPECT_EQ(Scene("#A.....a......B......b.....C#D#").clocks(), "ABC D");
}

TEST(Clocks, ABlowEngagesForFiveOfTheHerosTurns) {
  Scene scene("#Aa#", "monster.a = { speed = 0, hp = 100 }");
  scene.play("A move e");
  scene.play("A wait", 3);
  EXPECT_TRUE(is_engaged(scene.level(), scene['a'], scene['A']));
  scene.play("A wait");
  EXPECT_FALSE(is_engaged(scene.level(), scene['a'], scene['A']));
}

TEST(Clocks, AMonsterEngagedWithNobodyIsPacedByTheNearestHero) {
  Scene scene("#A#a#.B#b#C#");
  EXPECT_EQ(scene.actions(scene.play("A wait")), "a|");
  EXPECT_EQ(scene.actions(scene.play("C wait")), "|");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "b|") << "a tie goes to the lower id";
}

TEST(Clocks, InAFightEachHeroActsOnceInAnyOrderAndThenTheMonsters) {
  Scene scene("#A..a..B#");
  EXPECT_EQ(scene.actions(scene.play("B wait")), "");
  EXPECT_EQ(scene.refusal("B wait"), Refusal::not_your_move);
  EXPECT_THAT(heroes_awaited_by(scene.world(), scene.id('B')), ElementsAre(scene.id('A')));
  EXPECT_EQ(scene.actions(scene.play("A wait")), "a||");
}

TEST(Clocks, AHeroWhoHasActedWaitsForAPassWhenTheFightEnds) {
  Scene scene("#A.aB#b#", "hero.A.speed = 24\nmonster.a = { hp = 1, armour_class = 99 }");
  scene.play("A wait");
  EXPECT_FALSE(has_the_move(scene.world(), scene.id('A')));
  scene.play("B move w");
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
  EXPECT_EQ(scene['A'].as_hero().turn, 1);
}

TEST(Clocks, AHelplessHeroIsNotAwaitedAndPaysForEachMissedMove) {
  Scene scene("#A.......a.......B#", "monster.a.species = 'violet_fungi'");
  scene['A'].conditions.helpless_turns = 3;
  scene.play("B wait", 3);
  EXPECT_EQ(scene['A'].as_hero().turn, 4);
  EXPECT_EQ(scene['A'].movement, 12);
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
}

TEST(Clocks, NoSpellOfHelplessnessRunsAClockWithoutEnd) {
  Scene scene("#Aa#", "monster.a = { hp = 1, speed = 0, powers = ['death freeze 1000000'] }");
  while (scene.is_alive('a')) scene.play("A move e");
  EXPECT_GE(scene['A'].as_hero().turn, 1'000);
  EXPECT_LT(scene['A'].as_hero().turn, 1'020);
}

TEST(Clocks, AMonsterHarmsNobodyOnAnotherClock) {
  // The monster wakes in A's pass while its target is B, who has not yet moved.
  Scene scene("#Aa#\n#B.#", "monster.a = { species = 'jackal', level = 30, asleep = true }");
  scene['a'].as_monster().target = scene.id('B');
  while (scene['a'].conditions.asleep) scene.play("A wait");
  EXPECT_EQ(scene['B'].stats.hp, 12);
  EXPECT_EQ(scene.clocks(), "AB");
}

}  // namespace
}  // namespace warren::game
