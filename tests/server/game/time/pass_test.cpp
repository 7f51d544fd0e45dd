// The monster pass, with monsters that do whatever a test needs. tests/scenarios tests the pass
// with real monsters.
#include "game/time/pass.hpp"

#include <gtest/gtest.h>

#include "support/game/scene.hpp"

namespace warren::game {
namespace {

class Pass : public testing::Test {
 protected:
  // Runs one pass in which only `a` does anything.
  std::string run(const std::function<void()>& deed) {
    Clock clock = clock_of(scene.level(), scene.id('A'));
    const auto behave = [&](World&, const Clock&, CreatureId who, Events&) {
      if (who == scene.id('a')) deed();
    };
    run_pass(scene.world(), clock, behave, events);
    return scene.actions(events);
  }

  void flag(char letter) { scene.level().flag_to_leave({scene.id(letter), Exit::banished, {2}}); }

  Scene scene{"#A.abc.B#"};
  Events events;
};

TEST_F(Pass, AMonsterKilledByAnotherIsSkippedAndThenPurged) {
  EXPECT_EQ(run([&] { scene['b'].stats.hp = 0; }), "ac");
  EXPECT_EQ(scene.level().chain, (std::vector{scene.id('a'), scene.id('c')}));
}

TEST_F(Pass, AMonsterMayKillItself) {
  EXPECT_EQ(run([&] { scene['a'].stats.hp = 0; }), "abc");
  EXPECT_EQ(scene.map(), "#A..bc.B#\n");
}

TEST_F(Pass, AMonsterMaySendAwayTheNextInTheChain) {
  EXPECT_EQ(run([&] { flag('b'); }), "ac");
  ASSERT_EQ(scene.world().migrants.size(), 1U);
  EXPECT_EQ(scene.world().migrants[0].monster.movement, 12);
}

TEST_F(Pass, AMonsterMaySendAwayItselfAndEverybodyElse) {
  EXPECT_EQ(run([&] {
              for (const char letter : {'c', 'a', 'b'}) flag(letter);
            }),
            "a");
  EXPECT_EQ(scene.map(), "#A.....B#\n");
}

TEST_F(Pass, ANewcomerWaitsForTheNextPassEvenIfItHasPoints) {
  EXPECT_EQ(run([&] {
              Creature twin = scene['b'];
              twin.id = scene.world().new_creature_id();
              scene.level().add(twin, {2, 0});
            }),
            "abc");
  EXPECT_EQ(scene.level().creature(scene.level().chain.front()).movement, 12);
}

TEST_F(Pass, ItEndsWhenTheLastHeroOfItsClockHasLeft) {
  EXPECT_EQ(run([&] {
              flag('A');
              flag('B');
            }),
            "a");
  EXPECT_EQ(events_of<PassStopped>(events).size(), 1U);
  EXPECT_EQ(scene['b'].movement, 12);
  EXPECT_EQ(scene['c'].movement, 12);
}

}  // namespace
}  // namespace warren::game
