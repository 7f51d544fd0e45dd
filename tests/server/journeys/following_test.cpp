// Following in a line, and holding a place in a fight.
#include "journeys/following.hpp"

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "game/primitives/clocks.hpp"
#include "support/game/scene.hpp"
#include "support/properties.hpp"

namespace warren::journeys {
namespace {

// Heroes who follow A.
class Line {
 public:
  Line(game::Scene& scene, const std::string& letters) : scene_(scene) {
    for (const char letter : letters) {
      planners_.try_emplace(letter, Follow{"A"});
      names_.insert({letter});
    }
  }

  // Returns true if the hero took a step.
  bool step(char letter) {
    const JourneyStep planned = planners_.at(letter).next(scene_.view(letter), names_);
    if (const auto* stop = std::get_if<StopJourney>(&planned))
      throw std::runtime_error(stop->reason);
    const auto* action = std::get_if<Action>(&planned);
    if (action != nullptr) game::execute(scene_.world(), game::Act{scene_.id(letter), *action});
    return action != nullptr;
  }

  void catch_up() {
    for (bool has_moved = true; has_moved;) {
      has_moved = false;
      for (const auto& [letter, planner] : planners_) has_moved |= step(letter);
    }
  }

 private:
  game::Scene& scene_;
  std::map<char, JourneyPlanner> planners_;
  std::set<std::string> names_;
};

TEST(Following, TwoBehindALeaderWhoStopsInACorridorKeepTheirOrderAndStop) {
  game::Scene scene("#BCA......#");
  Line line(scene, "BC");
  scene.play("A move e", 5);
  line.catch_up();
  EXPECT_EQ(scene.map(), "#.....BCA.#\n");
  EXPECT_EQ(scene['B'].as_hero().turn, scene['A'].as_hero().turn);
}

TEST(Following, PassesAFriendWhoIsNotFollowingAndGoesDownStairsInLine) {
  game::Scene scene("#BCD.A#", "hero.A.under = '>'");
  Line line(scene, "BC");
  scene.play("A down");
  line.catch_up();
  for (const char letter : {'B', 'C'}) EXPECT_EQ(scene[letter].level_id.depth, 2);
}

RC_GTEST_PROP(Following, NeverSpendsMoreTimeThanTheLeaderAndHoldsUpNobody, ()) {
  game::Scene scene(R"(
    ###############
    #BA...#####...#
    #CD.#.......#.#
    #...#####.....#
    ###############)");
  Line line(scene, "BCD");
  for (int moves = 0; moves < 80; ++moves) {
    RC_ASSERT(game::has_the_move(scene.world(), scene.id('A')));
    const game::Act act{scene.id('A'),
                        Move{any(0, 1) == 0 ? Direction::e : all_directions.at(any(0, 7))}};
    if (!game::check(scene.world(), act)) game::execute(scene.world(), act);
    for (int steps = any(0, 4); steps > 0; --steps) line.step(static_cast<char>('B' + any(0, 2)));
  }
  line.catch_up();
  for (const char letter : {'B', 'C', 'D'}) {
    RC_ASSERT(scene[letter].as_hero().turn <= scene['A'].as_hero().turn);
    RC_ASSERT(step_distance(scene[letter].position, scene['A'].position) <= 3);
  }
}

TEST(Following, IsResumedOnlyOnceTheFightIsOverAndTheLeaderMovesOn) {
  game::Scene scene("#aBA.....#", "monster.a = { hp = 1, armour_class = 99, attacks = ['0d0'] }");
  scene.play("A move e");
  scene.play("B wait");
  scene.play("A move e");
  EXPECT_FALSE(should_resume_following(scene.view('B'), "A"));
  scene.play("B move w");
  EXPECT_TRUE(should_resume_following(scene.view('B'), "A"));
  scene.play("B move e");
  EXPECT_FALSE(should_resume_following(scene.view('B'), "A"));
}

TEST(Holding, WaitsBehindAFriendRoundAfterRoundUntilTheWayIsOpen) {
  game::Scene scene("#BAa#", "monster.a = { hp = 999, attacks = ['0d0'] }");
  JourneyPlanner planner(Hold{});
  for (int round = 0; round < 10; ++round) {
    const JourneyStep planned = planner.next(scene.view('B'));
    ASSERT_TRUE(std::holds_alternative<Wait>(std::get<Action>(planned)));
    scene.play("B wait");
    scene.play("A fight e");
  }
  scene.play("A move w");
  EXPECT_TRUE(std::holds_alternative<StopJourney>(planner.next(scene.view('B'))));
}

TEST(Holding, StopsWhenTheFriendInFrontIsBadlyHurtAndIsRefusedAlone) {
  game::Scene scene("#BAa#", "monster.a = { hp = 999, attacks = ['0d0'] }");
  JourneyPlanner planner(Hold{});
  EXPECT_TRUE(std::holds_alternative<Action>(planner.next(scene.view('B'))));
  scene['A'].stats.hp = 2;
  EXPECT_TRUE(std::holds_alternative<StopJourney>(planner.next(scene.view('B'))));

  game::Scene alone("#A.a#");
  EXPECT_THAT(std::get<StopJourney>(JourneyPlanner(Hold{}).next(alone.view())).reason,
              testing::HasSubstr("share no fight"));
}

}  // namespace
}  // namespace warren::journeys
