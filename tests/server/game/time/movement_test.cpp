#include <gmock/gmock.h>

#include "game/primitives/movement_points.hpp"
#include "support/game/odds.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Movement, Speed18IsGranted12Or24Evenly) {
  EXPECT_THAT(
      odds_of([](Rng& rng) { return monster_movement_points(18, MonsterSpeed::normal, rng); }),
      ElementsAre(Pair(12, about(1, 2)), Pair(24, about(1, 2))));
}

TEST(Movement, ASlowedMonsterLosesOneTurnInThree) {
  EXPECT_THAT(
      odds_of([](Rng& rng) { return monster_movement_points(12, MonsterSpeed::slowed, rng); }),
      ElementsAre(Pair(0, about(1, 3)), Pair(12, about(2, 3))));
}

TEST(Movement, AHastedMonsterGainsOneActionInThreeTurns) {
  EXPECT_THAT(
      odds_of([](Rng& rng) { return monster_movement_points(12, MonsterSpeed::hasted, rng); }),
      ElementsAre(Pair(12, about(2, 3)), Pair(24, about(1, 3))));
}

TEST(Movement, AVeryFastBurdenedHeroIsGranted18Or9) {
  EXPECT_THAT(odds_of([](Rng& rng) {
                return hero_movement_points(12, HeroSpeed::very_fast, Encumbrance::burdened, rng);
              }),
              ElementsAre(Pair(9, about(1, 3)), Pair(18, about(2, 3))));
}

TEST(Movement, AFastHeroGainsOneActionInThreeTurns) {
  EXPECT_THAT(odds_of([](Rng& rng) {
                return hero_movement_points(12, HeroSpeed::fast, Encumbrance::light, rng);
              }),
              ElementsAre(Pair(12, about(2, 3)), Pair(24, about(1, 3))));
}

TEST(Movement, EncumbranceCutsAHerosPointsWithoutRounding) {
  Rng rng;
  EXPECT_EQ(hero_movement_points(12, HeroSpeed::normal, Encumbrance::stressed, rng), 6);
  EXPECT_EQ(hero_movement_points(12, HeroSpeed::normal, Encumbrance::strained, rng), 3);
  EXPECT_EQ(hero_movement_points(12, HeroSpeed::normal, Encumbrance::overtaxed, rng), 2);
  EXPECT_EQ(hero_movement_points(12, HeroSpeed::normal, Encumbrance::overloaded, rng), 12);
  EXPECT_EQ(rng.draws(), 0U);
}

}  // namespace
}  // namespace warren::game
