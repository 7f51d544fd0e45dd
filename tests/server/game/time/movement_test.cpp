#include "game/primitives/movement_points.hpp"

#include <gmock/gmock.h>

#include "support/game/odds.hpp"

namespace warren {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Movement, Speed18IsGranted12Or24Evenly) {
  EXPECT_THAT(odds_of([](Rng& rng) { return monster_grant(18, Pace::normal, rng); }),
              ElementsAre(Pair(12, about(1, 2)), Pair(24, about(1, 2))));
}

TEST(Movement, ASlowedMonsterLosesOneTurnInThree) {
  EXPECT_THAT(odds_of([](Rng& rng) { return monster_grant(12, Pace::slowed, rng); }),
              ElementsAre(Pair(0, about(1, 3)), Pair(12, about(2, 3))));
}

TEST(Movement, AHastedMonsterGainsOneActionInThreeTurns) {
  EXPECT_THAT(odds_of([](Rng& rng) { return monster_grant(12, Pace::hasted, rng); }),
              ElementsAre(Pair(12, about(2, 3)), Pair(24, about(1, 3))));
}

TEST(Movement, AVeryFastBurdenedHeroIsGranted18Or9) {
  EXPECT_THAT(
      odds_of([](Rng& rng) { return hero_grant(12, Quickness::very_fast, Load::burdened, rng); }),
      ElementsAre(Pair(9, about(1, 3)), Pair(18, about(2, 3))));
}

TEST(Movement, AFastHeroGainsOneActionInThreeTurns) {
  EXPECT_THAT(odds_of([](Rng& rng) { return hero_grant(12, Quickness::fast, Load::light, rng); }),
              ElementsAre(Pair(12, about(2, 3)), Pair(24, about(1, 3))));
}

TEST(Movement, LoadCutsAHerosGrantWithoutRounding) {
  Rng rng;
  EXPECT_EQ(hero_grant(12, Quickness::normal, Load::stressed, rng), 6);
  EXPECT_EQ(hero_grant(12, Quickness::normal, Load::strained, rng), 3);
  EXPECT_EQ(hero_grant(12, Quickness::normal, Load::overtaxed, rng), 2);
  EXPECT_EQ(hero_grant(12, Quickness::normal, Load::overloaded, rng), 12);
  EXPECT_EQ(rng.draws(), 0U);
}

}  // namespace
}  // namespace warren
