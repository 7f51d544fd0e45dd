#include "game/society/temples.hpp"

#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/game/odds.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Scene temple(std::string_view tables = "") {
  return Scene(R"(
    #####
    #Ap_#
    #B###
    #####)",
               fmt::format(R"(
    monster.p = {{ species = "temple_priest", speed = 0, hp = 999 }}
    hero.A = {{ gold = 9000, level = 2, hp = 999, virtue = 0 }}
    {})",
                           tables));
}

// Returns the odds of each number of points of armour class that a gift of the right size buys.
std::map<int, double> odds_of_protection(int so_far) {
  Scene scene = temple();
  const RuleContext context = scene.context();
  Creature& hero = scene['A'];
  Creature& priest = scene['p'];
  return odds_of([&](Rng& /*rng*/) {
    hero.gold = 800;
    hero.as_hero().protection = so_far;
    scene.context_events.clear();
    donate(context, priest, hero, 800);
    return hero.as_hero().protection - so_far;
  });
}

TEST(Temples, ThePriestNamesHisPriceWhichBuysArmourForTheGiverAlone) {
  Scene scene = temple();
  const int armour_class = scene.view().status.armour_class;
  EXPECT_THAT(scene.tell("A talk"), HasSubstr("For 800 gold"));
  EXPECT_THAT(scene.tell("A pay"), HasSubstr("A ward settles around you"));
  EXPECT_EQ(scene.view().status.gold, 9000 - 800);
  EXPECT_LE(scene.view().status.armour_class, armour_class - 2);
  EXPECT_EQ(scene.view('B').status.armour_class, armour_class);
}

TEST(Temples, AGiftMustBeAtLeast400AndUnder600ForEachLevel) {
  for (const auto& [gold, buys] :
       {std::pair{799, false}, {800, true}, {1199, true}, {1200, false}}) {
    Scene scene = temple();
    const int armour_class = scene.view().status.armour_class;
    EXPECT_THAT(scene.tell(fmt::format("A pay {}", gold)), HasSubstr(buys ? "ward" : "thanks"));
    EXPECT_EQ(scene.view().status.armour_class < armour_class, buys) << gold;
    EXPECT_GT(scene.view().status.virtue, 0);
  }
}

TEST(Temples, TheFirstGiftBuys2To4AndThenEachBuys1WithFallingOddsUpTo20) {
  EXPECT_THAT(odds_of_protection(0),
              ElementsAre(Pair(2, about(1, 3)), Pair(3, about(1, 3)), Pair(4, about(1, 3))));
  EXPECT_THAT(odds_of_protection(8), ElementsAre(Pair(1, _)));
  EXPECT_THAT(odds_of_protection(9)[1], about(1, 9));
  EXPECT_THAT(odds_of_protection(19)[1], about(1, 19));
  EXPECT_THAT(odds_of_protection(20), ElementsAre(Pair(0, _)));
}

TEST(Temples, NobodyGivesMoreThanTheyHaveOrToAPriestWhoIsNotAtHand) {
  Scene scene = temple();
  EXPECT_EQ(scene.refusal("A pay 9001"), Refusal::cannot_afford);
  EXPECT_EQ(scene.refusal("B pay"), Refusal::cannot_afford);
  Scene far("#A..p_#", "hero.A.gold = 999\nmonster.p.species = 'temple_priest'");
  EXPECT_EQ(far.refusal("A pay"), Refusal::nobody_to_pay);
}

TEST(Temples, ThePriestWalksToHisAltarAndKeepsBesideIt) {
  Scene scene(R"(
    ###########
    #.........#
    #Ap...._..#
    #.........#
    ###########)",
              "monster.p = { species = 'temple_priest', speed = 12 }");
  EXPECT_EQ(scene.refusal("A move e"), Refusal::in_the_way);
  scene.play("A wait", 4);
  std::set<Point> squares;
  for (int turn = 0; turn < 50; ++turn) {
    scene.play("A wait");
    EXPECT_LE(step_distance(scene['p'].position, {7, 2}), 1);
    squares.insert(scene['p'].position);
  }
  EXPECT_GT(squares.size(), 3U);
}

TEST(Temples, AStruckPriestCallsAnAvengerAndTakesGiftsOnlyFromOthers) {
  Scene scene = temple("hero.B.gold = 400");
  EXPECT_THAT(scene.tell("A fight e"), HasSubstr("The air splits"));
  EXPECT_EQ(scene.refusal("A pay"), Refusal::nobody_to_pay);
  EXPECT_THAT(scene.tell("B pay"), HasSubstr("ward"));
}

}  // namespace
}  // namespace warren::game
