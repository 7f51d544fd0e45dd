#include "journeys/journey_planner.hpp"

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "journeys/charging.hpp"
#include "support/drawn_view.hpp"
#include "support/game/scene.hpp"

namespace warren::journeys {
namespace {

// Plays a journey. Returns the reason why it stopped, or "lingers" if it waits for others.
std::string go(game::Scene& scene, const Journey& journey) {
  for (JourneyPlanner planner(journey);;) {
    const JourneyStep planned = planner.next(scene.view());
    if (const auto* stop = std::get_if<StopJourney>(&planned)) return stop->reason;
    if (std::holds_alternative<WaitForOthers>(planned)) return "lingers";
    game::execute(scene.world(), game::Act{scene.id('A'), std::get<Action>(planned)});
  }
}

TEST(Run, ItStopsAtAWallBesideADoorAndBeforeAnItem) {
  game::Scene scene(R"(
    ####+######
    #A.......a#
    ###########)",
                    "monster.a = { speed = 0, asleep = true }");
  go(scene, warren::Run{Direction::e});
  EXPECT_EQ(scene['A'].position.x, 4);
  go(scene, warren::Run{Direction::e});
  EXPECT_EQ(scene['A'].position.x, 8);
  EXPECT_EQ(go(scene, warren::Run{Direction::e}),
            "The creature is in the way. Walk into it to attack it.");
  EXPECT_TRUE(scene['a'].conditions.asleep);
}

TEST(Run, ItFollowsACorridorRoundBendsAsFarAsAFork) {
  game::Scene scene("A..\n  .\n  ...\n    .\n  ....");
  for (const Point square : all_points) {
    if (scene.level().terrain(square) == Terrain::floor)
      scene.level().squares.set(square, &game::Square::terrain, Terrain::corridor);
  }
  go(scene, warren::Run{Direction::e});
  EXPECT_EQ(scene['A'].position, (Point{4, 4}));
}

TEST(Rest, ItLastsUntilTheHeroIsWholeAndNeedsPeace) {
  game::Scene scene("#A#");
  scene['A'].stats.hp = 10;
  EXPECT_EQ(go(scene, Rest{}), "You are rested.");
  EXPECT_EQ(scene['A'].as_hero().turn, 39);

  game::Scene threatened("#A...a#");
  threatened['A'].stats.hp = 10;
  EXPECT_EQ(go(threatened, Rest{}),
            "Not with the creature about. Fight it, or move a step at a time.");
}

TEST(Travel, ItGoesRoundAKnownTrapAndThroughADoor) {
  game::Scene scene("#A^.+.#\n#...###");
  scene.level().traps.at({2, 0}).known = true;
  EXPECT_EQ(go(scene, Travel{{5, 0}}), "You know no way there.");
  go(scene, Travel{{4, 0}});
  EXPECT_EQ(scene.map(), "#.^.A.#\n#...###\n");
}

TEST(Explore, ItSeesEverythingStopsAtEachFindAndNamesWhatBarsTheRest) {
  game::Scene scene(R"(
    ###########
    #A,,+,,,,=.
    #,,,#,,B,##
    ###########)",
                    "hero.B = { under = ',', floor = ['lantern'] }");
  scene.play("B step-out");
  scene.level().glimpses.clear();
  EXPECT_EQ(go(scene, Explore{}), "");
  EXPECT_EQ(scene.view().floor.size(), 1U);
  EXPECT_EQ(go(scene, Explore{}), "A locked door is in the way. Walk into it to force it.");
  scene.level().squares.set({9, 1}, &game::Square::terrain, Terrain::vertical_wall);
  scene.play("A move w");
  scene.play("A move e");
  EXPECT_THAT(go(scene, Explore{}),
              testing::StartsWith("You have seen all that can be walked to."));
}

TEST(Follow, ItTakesTheStairsAfterAFriendAndThenSpendsNoTime) {
  game::Scene scene("#A...B#", "hero.B.under = '>'");
  scene.play("B down");
  scene.play("B move e", 5);
  EXPECT_EQ(go(scene, Follow{"b"}), "lingers");
  EXPECT_EQ(scene['A'].level_id.depth, 2);
  EXPECT_TRUE(adjacent(scene['A'].position, scene['B'].position));
  EXPECT_EQ(go(scene, Follow{"Zed"}), "No living hero of the party has that name.");
}

TEST(JourneyPlanner, NoJourneyGoesOnForEver) {
  game::Scene scene("#A#", "hero.A.hp = 1000");
  scene['A'].stats.hp = 1;
  EXPECT_EQ(go(scene, Rest{}), "You stop for breath.");
  EXPECT_EQ(scene['A'].as_hero().turn, 1 + max_journey_steps);
}

TEST(Trek, ItTakesTheStairsToASquareOfAnotherLevel) {
  game::Scene scene("#A..>#");
  EXPECT_EQ(go(scene, Trek{3}), "");
  EXPECT_EQ(scene['A'].level_id.depth, 3);
  go(scene, Trek{1, Point{2, 0}});
  EXPECT_EQ(scene.map(), "#.A.>#\n");
  EXPECT_EQ(go(scene, Trek{1}), "You are there already.");

  game::Scene lost("#A.#");
  EXPECT_EQ(go(lost, Trek{2}), "You know no way to the stairs.");
}

TEST(Repeat, ItCountsAndStopsShortOfATrapOrAfterOneTurnBesideAFoe) {
  game::Scene scene("#A..^#");
  scene.level().traps.at({4, 0}).known = true;
  go(scene, Repeat{Search{}, 20});
  EXPECT_EQ(scene['A'].as_hero().turn, 21);
  EXPECT_EQ(go(scene, Repeat{Move{Direction::e}, 9}),
            "The " + scene.level().traps.at({4, 0}).kind->name +
                " is in the way. Walk onto it to risk it.");
  EXPECT_EQ(scene['A'].position.x, 3);

  game::Scene threatened("#A...a#");
  go(threatened, Repeat{Wait{}, 20});
  EXPECT_EQ(threatened['A'].as_hero().turn, 2);
}

std::string charge_of(const View& view) {
  const JourneyStep planned = plan_charge(view);
  if (const auto* stop = std::get_if<StopJourney>(&planned)) return stop->reason;
  return {"kulnjbhy"[static_cast<int>(std::get<Move>(std::get<Action>(planned)).direction)]};
}

TEST(Charge, ItMakesForTheNearestFoeRoundTrapsAndNeverForThePeaceful) {
  EXPECT_EQ(charge_of(drawn_view({"m..@.m"})), "l");
  EXPECT_EQ(charge_of(drawn_view({"m..@.~"})), "h");
  EXPECT_EQ(charge_of(drawn_view({"p@m"})), "l");
  EXPECT_EQ(charge_of(drawn_view({"@^m", "..."})), "n");
  EXPECT_EQ(charge_of(drawn_view({"@^m"})),
            "You know no safe way to a foe. Shoot, wait, or move a step at a time.");
  EXPECT_EQ(charge_of(drawn_view({"p@d"})), "No foe is in view.");
}

TEST(Charge, ItMakesForAFoeThatIsSeenBeyondDarkSquares) {
  View view = drawn_view({"@....m"});
  for (const int x : {2, 3, 4}) view.map[{x, 0}] = {};
  EXPECT_EQ(charge_of(view), "l");
  view.map[{1, 0}] = {};
  EXPECT_THAT(charge_of(view), testing::HasSubstr("no safe way")) << "no step is into the unknown";
}

TEST(Charge, ItStrikesAFoeThatCostsNoVirtueFirst) {
  View view = drawn_view({"m@m"});
  view.things.at({2, 0}).virtue_cost = 1;
  EXPECT_EQ(charge_of(view), "h");
}

TEST(Trek, ItStopsOnStairsThatWouldLeaveAPetBehind) {
  View view = drawn_view({"@"});
  view.map[{0, 0}].terrain = Terrain::stairs_down;
  view.status.pets_staying = {"kitten"};
  EXPECT_THAT(std::get<StopJourney>(JourneyPlanner(Trek{3}).next(view)).reason,
              testing::StartsWith("Your kitten would stay behind."));
}

TEST(Charge, ItWaitsBehindAFriendInACorridor) {
  View view = drawn_view({"@.m"});
  view.things[{1, 0}] = {.kind = MapObjectKind::companion};
  EXPECT_TRUE(std::holds_alternative<Wait>(std::get<Action>(plan_charge(view))));
}

TEST(Charge, WithNoFoeToReachItPassesForAFriendWhoIsWaiting) {
  View view = drawn_view({"@."});
  view.party = {{.waits_for_you = true}};
  EXPECT_TRUE(std::holds_alternative<Wait>(std::get<Action>(plan_charge(view))));
}

TEST(Charge, ItIsRefusedBelowHalfHealth) {
  View view = drawn_view({"@m"});
  view.status.hp = 15;
  EXPECT_EQ(charge_of(view), "l");
  view.status.hp = 14;
  EXPECT_THAT(charge_of(view), testing::HasSubstr("too hurt"));
}

}  // namespace
}  // namespace warren::journeys
