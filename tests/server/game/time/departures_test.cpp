#include <gmock/gmock.h>

#include "game/primitives/clocks.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;

TEST(Departures, StairsLeadToStairsAndALevelIsKept) {
  Scene scene("#A#a#", "hero.A.under = '>'");
  scene.play("A down");
  EXPECT_EQ(scene.level(2).terrain(scene['A'].position), Terrain::stairs_up);
  scene.play("A up");
  EXPECT_EQ(scene.map(), "#A#a#\n");
}

TEST(Departures, ATrapDoorDropsAHeroAndIsThenKnown) {
  Scene scene("#A^B#");
  EXPECT_THAT(scene.told('B', scene.play("A move e")), HasSubstr("A drops through a trap door"));
  EXPECT_EQ(scene['A'].level_id.depth, 2);
  EXPECT_TRUE(scene.level().traps.at({2, 0}).known);
}

TEST(Departures, OnlyAnAdjacentStalkerThatIsAwakeFollows) {
  Scene scene("#aAbd#\n#.c..#", R"(
    hero.A = { under = ">", hp = 500 }
    monster.a.species = "zombie"
    monster.c = { species = "zombie", asleep = true }
    monster.d.species = "zombie")");
  scene.play("A down");
  EXPECT_EQ(scene.map(), "#.>bd#\n#.c..#\n");
  EXPECT_TRUE(adjacent(scene['a'].position, scene['A'].position));
}

TEST(Departures, ADormantLevelCostsNoTimeAndItsMonstersCatchUp) {
  Scene scene("#A#a#", "hero.A.under = '>'\nmonster.a.hp = 50");
  scene['a'].stats.hp = 10;
  scene['a'].conditions.helpless_turns = 40;
  scene.play("A down");
  EXPECT_EQ(scene.actions(scene.play("A wait", 100)), std::string(100, '|'));
  EXPECT_EQ(scene['a'].stats.hp, 10);

  scene.play("A up");
  EXPECT_EQ(scene['a'].stats.hp, 15);
  EXPECT_FALSE(scene['a'].is_helpless());
}

TEST(Departures, AMonsterThatFellAppearsWhenAHeroNextArrives) {
  Scene scene("#A.^a#", "hero.A.under = '>'");
  scene.play("A wait");
  EXPECT_FALSE(scene.world().levels.contains({2}));
  scene.play("A down");
  EXPECT_EQ(scene['a'].level_id.depth, 2);
  EXPECT_TRUE(scene.world().migrants.empty());
}

TEST(SteppingOut, ItWaitsForTheHerosOwnMove) {
  Scene scene("#Aa.B#", "hero.A.hp = 50\nmonster.a.level = 30");
  scene.play("A wait");
  scene.play("A step-out");
  EXPECT_EQ(scene.map(), "#Aa.B#\n");
  scene.play("B wait");
  EXPECT_EQ(scene.map(), "#.a.B#\n");
  EXPECT_EQ(scene['A'].stats.hp, 49) << "the time already spent was played out";
}

TEST(SteppingOut, TheMonstersTurnOnThoseWhoStay) {
  Scene scene("#Aa.B#", "monster.a.level = 30");
  scene.play("A step-out");
  scene.play("B wait", 2);
  EXPECT_EQ(scene['A'].stats.hp, 12);
  EXPECT_EQ(scene['B'].stats.hp, 11);
}

TEST(SteppingOut, AHeroComesBackToTheNearestFreeSquareWithTheMove) {
  Scene scene("#BA.#");
  scene.play("A step-out");
  scene.play("B move e");
  scene.play("A return");
  EXPECT_EQ(scene.map(), "#.BA#\n");
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
  EXPECT_EQ(scene.refusal("A return"), Refusal::not_stepped_out);
}

TEST(GoingOn, OnlyThoseWhoHoldUpTheFightStepOut) {
  Scene scene("#ABa..#C#", "hero.A.hp = 50");
  EXPECT_EQ(scene.refusal("A go-on"), Refusal::not_waiting);
  scene.play("A wait");
  EXPECT_THAT(scene.told('B', scene.play("A go-on")), HasSubstr("so that the fight can go on"));
  EXPECT_EQ(scene.map(), "#Aa...#C#\n");
  EXPECT_TRUE(has_the_move(scene.world(), scene.id('A')));
}

}  // namespace
}  // namespace warren::game
