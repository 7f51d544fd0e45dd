#include <gmock/gmock.h>

#include "journeys/journey_planner.hpp"
#include "support/drawn_view.hpp"

namespace warren::journeys {
namespace {

Direction first_step(const View& view, const Journey& journey) {
  return std::get<Move>(std::get<Action>(JourneyPlanner(journey).next(view))).direction;
}

std::string why_not(const View& view, const Journey& journey) {
  return std::get<StopJourney>(JourneyPlanner(journey).next(view)).reason;
}

TEST(Travel, ItGoesRoundAPeacefulUnlessThatIsFar) {
  EXPECT_EQ(first_step(drawn_view({"@p.", "..."}), Travel{{2, 0}}), Direction::se);
  EXPECT_EQ(first_step(drawn_view({"@p.", ".#.", ".#.", "..."}), Travel{{2, 0}}), Direction::e);
}

TEST(Travel, ItGoesAnyDistanceRoundOneThatCannotTradePlaces) {
  EXPECT_EQ(first_step(drawn_view({"@z.", ".#.", ".#.", "..."}), Travel{{2, 0}}), Direction::s);
  EXPECT_EQ(why_not(drawn_view({"@z."}), Travel{{2, 0}}),
            "The gnome is in the way, and cannot make room. Wait, or go round.");
}

TEST(Travel, ItDoesNotCrossLava) {
  View view = drawn_view({"@.."});
  view.map[{1, 0}].terrain = Terrain::lava;
  EXPECT_EQ(why_not(view, Travel{{2, 0}}), "You know no way there.");
}

TEST(Run, ItPassesAPeaceful) {
  JourneyPlanner planner(warren::Run{Direction::e});
  planner.next(drawn_view({"@..", ".p."}));
  EXPECT_TRUE(std::holds_alternative<Action>(planner.next(drawn_view({".@.", ".p."}))));
}

TEST(Explore, ItLeavesAShopsGoodsAlone) {
  View view = drawn_view({"!@.!"});
  view.things.at({0, 0}).price = 50;
  EXPECT_EQ(first_step(view, Explore{}), Direction::e);
}

TEST(Explore, ItStopsOnceWhenAShopIsFound) {
  JourneyPlanner planner(Explore{});
  ASSERT_TRUE(std::holds_alternative<Action>(planner.next(drawn_view({".@...!"}))));
  View view = drawn_view({"!.@..!"});
  view.things.at({0, 0}).price = 50;
  EXPECT_EQ(std::get<StopJourney>(planner.next(view)).reason, "There is a shop.");

  JourneyPlanner again(Explore{});
  for (int step = 0; step < 2; ++step)
    EXPECT_TRUE(std::holds_alternative<Action>(again.next(view)));
}

TEST(Rest, ItDoesNotKeepAGuardWaiting) {
  View view = drawn_view({"@p"});
  view.status.hp = 1;
  view.status.conditions = {Condition::challenged};
  EXPECT_EQ(why_not(view, Rest{}), "The guard is waiting to be paid.");
}

}  // namespace
}  // namespace warren::journeys
