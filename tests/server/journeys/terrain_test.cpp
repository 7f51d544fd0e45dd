// Journeys among hazards, chasms and obstacles, and into branches.
#include <gmock/gmock.h>

#include "journeys/charging.hpp"
#include "journeys/journey_planner.hpp"
#include "support/drawn_view.hpp"

namespace warren::journeys {
namespace {

using testing::HasSubstr;

// Returns the key for an action, or the reason for stopping.
std::string in_words(const JourneyStep& planned) {
  if (const auto* stop = std::get_if<StopJourney>(&planned)) return stop->reason;
  const auto& action = std::get<Action>(planned);
  if (const auto* move = std::get_if<Move>(&action))
    return {"kulnjbhy"[static_cast<int>(move->direction)]};
  if (std::holds_alternative<GoDown>(action)) return ">";
  return std::holds_alternative<GoUp>(action) ? "<" : "another action";
}

std::string start_of(const Journey& journey, const View& view) {
  return in_words(JourneyPlanner(journey).next(view));
}

// Returns what a journey does in a view, after a first step east onto the hero's square.
std::string second_step_of(const Journey& journey, const View& view) {
  JourneyPlanner planner(journey);
  EXPECT_EQ(in_words(planner.next(drawn_view({"@...."}))), "l");
  return in_words(planner.next(view));
}

View with_unseen(View view, Point square) {
  view.map[square] = {};
  return view;
}

TEST(Explore, ItNamesAHazardThatIsInTheWayAndKeepsAwayFromIt) {
  const char* reason = "Fire is in the way. Wait, or step in at your own risk.";
  EXPECT_EQ(start_of(Explore{}, terrain_view({"@..F.!"})), reason);
  EXPECT_EQ(start_of(Explore{}, with_unseen(terrain_view({"@..F"}), {4, 0})), reason);
  EXPECT_EQ(start_of(Explore{}, with_terrain(drawn_view({"!..@!"}), {"....F"})), "h");
  EXPECT_EQ(start_of(Explore{}, terrain_view({"@f!"})), "l");
}

TEST(Explore, ItWalksUpToHarmfulGroundAndLeavesAnItemOnIt) {
  EXPECT_EQ(start_of(Explore{}, terrain_view({"@.:!"})), "l");
  EXPECT_THAT(start_of(Explore{}, terrain_view({"@:!"})), HasSubstr("barred by thorns"));
  EXPECT_EQ(start_of(Explore{}, with_terrain(drawn_view({"<@!"}), {"..:"})),
            "You have seen all that can be walked to.");
}

TEST(Explore, ItStopsIfItIsLedToAndFroWithoutFindingAnything) {
  JourneyPlanner planner(Explore{});
  for (int lap = 0; lap < 3; ++lap) {
    EXPECT_EQ(in_words(planner.next(drawn_view({"...@...!"}))), "l");
    EXPECT_EQ(in_words(planner.next(drawn_view({"!...@..."}))), "h");
  }
  EXPECT_THAT(in_words(planner.next(drawn_view({"...@...!"}))), HasSubstr("turning you back"));
}

TEST(Explore, WithNothingLeftItSaysWhatMightLeadFurther) {
  EXPECT_EQ(
      start_of(Explore{}, terrain_view({"M<@LL"})),
      "You have seen all that can be walked to. You could try a lever and stairs to the Mines.");
  EXPECT_THAT(start_of(Explore{}, terrain_view({"<`@"})), HasSubstr("search to find a way out"));
}

TEST(JourneyPlanner, OnlyAChosenFirstStepIsTakenFromAHazard) {
  View view = terrain_view({".@F.."}, 'F');
  view.status.hp = 1;
  const char* reason = "You are standing in fire. Step out of it first.";
  for (const Journey& journey : std::vector<Journey>{Rest{}, Explore{}, Follow{"Bo"}, Trek{3}})
    EXPECT_EQ(start_of(journey, view), reason);
  EXPECT_EQ(in_words(plan_charge(view)), reason);
  EXPECT_EQ(start_of(Travel{{4, 0}}, view), "l");
  EXPECT_EQ(second_step_of(Travel{{4, 0}}, view), reason);
  EXPECT_THAT(in_words(plan_charge(terrain_view({"@m"}, '*'))), HasSubstr("Step off it."));
}

TEST(Run, ItCrossesOrdinaryGroundAndStopsBeforeAnyOther) {
  const warren::Run run{Direction::e};
  EXPECT_EQ(second_step_of(run, terrain_view({".@,", "```"}, ',')), "l");
  for (const char* row : {".@=", ".@F", ".@0", ".@`"})
    EXPECT_EQ(second_step_of(run, terrain_view({row})), "") << row;
  EXPECT_THAT(second_step_of(run, terrain_view({".@:"})), HasSubstr("thorns"));
}

TEST(JourneyPlanner, NeitherARunNorACountStepsIntoAChasmOrAFire) {
  for (const Journey& journey :
       std::vector<Journey>{warren::Run{Direction::e}, Repeat{Move{Direction::e}, 5}}) {
    EXPECT_THAT(start_of(journey, terrain_view({"@`"})), HasSubstr("A chasm is in the way."));
    EXPECT_THAT(start_of(journey, terrain_view({"@F"})), HasSubstr("Fire is in the way."));
  }
}

TEST(Travel, TheWayToAnObstacleEndsBesideIt) {
  EXPECT_EQ(start_of(Travel{{2, 0}}, terrain_view({"@.L"})), "l");
  EXPECT_EQ(start_of(Travel{{2, 0}}, terrain_view({".@L"})), "You are there already.");
}

TEST(Charge, ItGoesRoundFireAndStrikesAFoeThatStandsInIt) {
  EXPECT_EQ(in_words(plan_charge(terrain_view({"@Fm", "..."}))), "n");
  EXPECT_THAT(in_words(plan_charge(terrain_view({"@Fm"}))), HasSubstr("no safe way"));
  EXPECT_EQ(in_words(plan_charge(with_terrain(drawn_view({"@m"}), {".F"}))), "l");
}

TEST(JourneyPlanner, TrekAndFollowChooseTheirStairsByBranch) {
  struct Case {
    LevelId from;
    LevelId to;
    const char* step;
  };
  for (const auto& [from, to, step] : std::vector<Case>{{{2, 0}, {3, 0}, "l"},
                                                        {{2, 0}, {3, 2}, "j"},
                                                        {{2, 0}, {5, 4}, "l"},
                                                        {{3, 0}, {3, 2}, "h"},
                                                        {{3, 2}, {4, 2}, "l"},
                                                        {{3, 2}, {4, 0}, "h"},
                                                        {{3, 2}, {6, 5}, "h"}}) {
    View view = terrain_view({"<@>", "#M#"});
    view.status.depth = from.depth;
    view.status.branch = from.branch;
    view.party = {{.name = "Bo", .depth = to.depth, .branch = to.branch}};
    EXPECT_EQ(start_of(Trek{to.depth, std::nullopt, to.branch}, view), step);
    EXPECT_EQ(start_of(Follow{"Bo"}, view), step);
  }
  EXPECT_EQ(start_of(Trek{3, std::nullopt, 2}, terrain_view({"@"}, 'M')), ">");
}

}  // namespace
}  // namespace warren::journeys
