#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/combat/damage.hpp"
#include "game/society/offices.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// The way out is due east, through four squares. `second` is the map symbol behind A.
Scene vault(std::string_view tables = "", char second = '$') {
  return Scene(fmt::format(R"(
    ####  ####
    #{}A#  #..#
    ####  ####)",
                           second),
               fmt::format("hero.A.under = '$'\nhero.A.hp = 999\n{}", tables));
}

Scene vault_with_guard(std::string_view tables = "", char second = '$') {
  Scene scene = vault(tables, second);
  scene.play("A wait", 30);
  return scene;
}

// Returns the map's second row, in which the guard is drawn as a question mark.
std::string row(Scene& scene) {
  const std::string map = scene.map();
  return map.substr(map.find('\n') + 1, 10);
}

void kill_guard(Scene& scene) {
  kill_outright(scene.context(), {}, *holder_of_office<VaultGuard>(scene.level()));
}

TEST(Vaults, AGuardComesThroughTheWallOnThe30thTurn) {
  Scene scene = vault();
  EXPECT_EQ(scene.tell("A wait", 29), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("steps into the gap"));
  EXPECT_EQ(row(scene), "#.A?  #..#");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::in_the_way);
}

TEST(Vaults, TheCountStartsAgainForAHeroWhoLeaves) {
  Scene scene = vault();
  scene.play("A wait", 20);
  scene.level().move(scene['A'], {7, 1});
  scene.play("A wait");
  scene.level().move(scene['A'], {2, 1});
  EXPECT_EQ(scene.tell("A wait", 29), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("steps into the gap"));
}

TEST(Vaults, EachHeroHasACountOfTheirOwnButThereIsOneGuardAtATime) {
  Scene scene = vault("hero.B.under = '$'", 'B');
  scene.play("A wait", 20);
  scene.play("B wait", 29);
  EXPECT_THAT(scene.level().chain, IsEmpty());
  scene.play("A wait", 10);
  scene.play("B wait", 5);
  EXPECT_THAT(scene.level().chain, SizeIs(1));
}

TEST(Vaults, HeDemandsTheGoldWarnsOnHisThirdActionAndTurnsHostileOnHisSeventh) {
  Scene scene = vault_with_guard("hero.A.gold = 50");
  scene.play("A wait");  // The guard has no movement points in the turn he arrives.
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("Pay up."));
  EXPECT_EQ(scene.tell("A wait"), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("I will not ask again."));
  EXPECT_EQ(scene.tell("A wait", 3), "");
  EXPECT_THAT(scene.tell("A wait"), HasSubstr("turns on you!"));
  scene.play("A wait", 5);
  EXPECT_LT(scene['A'].stats.hp, 999);
  EXPECT_THAT(scene.tell("A talk Croesus"), HasSubstr("not on my list"));
  EXPECT_THAT(scene.tell("A pay"), HasSubstr("makes peace with you"));
}

TEST(Vaults, PaidHeLeadsTheWayOutAndTheCorridorClosesBehind) {
  Scene scene = vault_with_guard("hero.A.gold = 50");
  scene.play("A wait");
  EXPECT_THAT(scene.tell("A pay"), HasSubstr("Keep close behind me."));
  EXPECT_EQ(scene.view().status.gold, 0);
  EXPECT_EQ(row(scene), "#.A.? #..#");
  scene.play("A wait", 9);
  EXPECT_EQ(row(scene), "#.A.? #..#");
  scene.play("A move e", 2);
  EXPECT_EQ(row(scene), "#...A.?..#");
  EXPECT_THAT(scene.tell("A move e"), HasSubstr("steps into the rock"));
  EXPECT_EQ(row(scene), "#..# A...#");
  EXPECT_THAT(scene.level().chain, SizeIs(1));
  scene.play("A move e", 2);
  scene.play("A wait");
  EXPECT_EQ(row(scene), "#..#  #A.#");
  EXPECT_THAT(scene.level().chain, IsEmpty());
}

TEST(Vaults, TheOwnersNameSendsHimAwayUntilHisNextRound) {
  Scene scene = vault_with_guard("hero.A.gold = 50");
  EXPECT_THAT(scene.tell("A talk Midas"), HasSubstr("not on my list"));
  EXPECT_THAT(scene.tell("A talk Croesus"), HasSubstr("I beg your pardon."));
  EXPECT_EQ(row(scene), "#.A#  #..#");
  EXPECT_EQ(scene['A'].gold, 50);
  EXPECT_THAT(scene.tell("A wait", 28), HasSubstr("steps into the gap"));
}

TEST(Vaults, AFalseNameIsASinOnlyForTheLawful) {
  Scene lawful = vault_with_guard("hero.A.alignment = 'lawful'");
  EXPECT_THAT(lawful.tell("A talk A"), Not(HasSubstr("conscience")));
  EXPECT_THAT(lawful.tell("A talk Croesus"), HasSubstr("conscience"));
  EXPECT_THAT(vault_with_guard().tell("A talk Croesus"), Not(HasSubstr("conscience")));
}

TEST(Vaults, HeLeavesWhenHisVisitorHasGoneSomeOtherWay) {
  Scene scene = vault_with_guard("hero.A.gold = 50");
  scene.level().move(scene['A'], {8, 1});
  scene.play("A wait", 3);
  EXPECT_EQ(row(scene), "#..#  #.A#");
  EXPECT_THAT(scene.level().chain, IsEmpty());
}

TEST(Vaults, ADeadGuardStaysInTheChainUntilHisCorridorIsEmptyAndHasClosed) {
  Scene scene = vault_with_guard();
  scene.play("A wait", 3);
  scene.play("A move e");
  ASSERT_EQ(row(scene), "#..A.?#..#");
  kill_guard(scene);
  scene.play("A wait", 40);
  EXPECT_EQ(row(scene), "#..A..#..#");
  EXPECT_THAT(scene.level().chain, SizeIs(1));

  scene.play("A move w");
  scene.play("A wait");
  EXPECT_EQ(row(scene), "#.A#  #..#");
  EXPECT_THAT(scene.level().chain, IsEmpty());
  EXPECT_THAT(scene.tell("A wait", 28), HasSubstr("steps into the gap"));
}

TEST(Vaults, WhatLiesInTheCorridorIsNotBuriedWithIt) {
  Scene scene = vault_with_guard("hero.A.pack = ['lantern']");
  scene.play("A wait", 3);
  scene.play("A move e");
  scene.play("A drop c");
  scene.play("A move e", 4);
  ASSERT_EQ(row(scene), "#..#  #A.#");
  ASSERT_THAT(scene.level().piles, SizeIs(1));
  EXPECT_EQ(scene.level().terrain(scene.level().piles.begin()->first), Terrain::floor);
}

TEST(Vaults, TheCorridorWaitsForAFriendWhoIsInIt) {
  Scene scene = vault_with_guard("hero.B.under = '$'", 'B');
  scene.play("A wait", 3);
  scene.play("A move e", 2);
  scene.play("B move e", 2);
  scene.play("A move e", 4);
  scene.play("A wait", 5);
  scene.play("B wait", 5);
  EXPECT_EQ(row(scene), "#..B....A#");
  scene.play("B move e", 4);
  scene.play("B wait", 2);
  scene.play("A wait", 2);
  EXPECT_EQ(row(scene), "#..#  #BA#");
}

TEST(Vaults, AFriendWhoIsLeftInsideGetsAGuardOfTheirOwn) {
  Scene scene = vault_with_guard("hero.B.under = '$'", 'B');
  scene.play("A wait", 3);
  scene.play("A move e", 6);
  ASSERT_EQ(row(scene), "#B.#  #.A#");
  EXPECT_THAT(scene.tell("B wait", 30), HasSubstr("steps into the gap"));
}

TEST(Vaults, AFriendCannotCarryTheGoldOutBehindAHeroWhoHasNone) {
  Scene scene = vault_with_guard("hero.B = { under = '$', gold = 900, hp = 999 }", 'B');
  std::string told;
  for (int turn = 0; turn < 12; ++turn) {
    for (const std::string hero : {"A", "B"}) {
      const bool is_blocked = scene.refusal(hero + " move e") ||
                              (hero == "B" && adjacent(scene['A'].position, scene['B'].position));
      if (!scene.refusal(hero + " wait"))
        told += scene.told('B', scene.play(hero + (is_blocked ? " wait" : " move e")));
    }
  }
  EXPECT_THAT(told, HasSubstr("Pay"));
}

TEST(Vaults, APetIsNotSealedIntoADeadGuardsCorridor) {
  Scene scene = vault_with_guard("monster.a = { owner = 'A', under = '$', speed = 0 }", 'a');
  scene.play("A wait", 3);
  ASSERT_EQ(row(scene), "#aA.? #..#");
  kill_guard(scene);
  scene.level().move(scene['a'], {4, 1});
  EXPECT_THAT(scene.tell("A wait", 30), HasSubstr("steps into the gap"));
  EXPECT_EQ(scene['a'].position, (Point{1, 1}));
}

TEST(Vaults, SteppingOutAloneChangesNothing) {
  Scene scene = vault_with_guard();
  scene.play("A wait", 3);
  scene.play("A move e");
  scene.play("A step-out");
  scene.play("A return");
  EXPECT_EQ(row(scene), "#..A.?#..#");
  scene.play("A move e", 4);
  EXPECT_EQ(row(scene), "#..#  #A.#");
}

}  // namespace
}  // namespace warren::game
