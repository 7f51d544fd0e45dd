#include <gmock/gmock.h>

#include "game/random/dice.hpp"
#include "support/game/odds.hpp"

namespace warren::game {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Rng, IsChaCha20) {
  // The keystream of the zero key and nonce starts 76 b8 e0 ad a0 f1 3d 90.
  Rng rng(RandomKey{});
  EXPECT_EQ(rng.below(1 << 16), 0xb876);
  EXPECT_EQ(rng.below(1 << 16), 0xf1a0);
}

TEST(Rng, StreamsAndPurposesAreIndependent) {
  const RandomKey key = derive_key("dungeon", "7");
  EXPECT_NE(key, derive_key("rolls", "7"));
  EXPECT_NE(Rng(key, 1).below(1 << 30), Rng(key, 2).below(1 << 30));
}

TEST(Rng, ShufflesEveryOrderEqually) {
  const auto odds = odds_of([](Rng& rng) {
    std::vector<int> values{1, 2, 3};
    rng.shuffle(values);
    return values;
  });
  EXPECT_EQ(odds.size(), 6U);
  EXPECT_THAT(odds, testing::Each(Pair(testing::_, about(1, 6))));
}

TEST(Dice, AreReadFromStrings) {
  EXPECT_EQ(parse_dice("2d4"), (Dice{2, 4}));
  EXPECT_EQ(parse_dice("1D8+3"), (Dice{1, 8, 3}));
  EXPECT_EQ(parse_dice("3d6-1"), (Dice{3, 6, -1}));
  EXPECT_EQ(parse_dice("0d0"), (Dice{0, 0}));
}

TEST(Dice, NonsenseIsRefused) {
  for (const char* text : {"", "d", "4", "d6", "2d", "1d0", "-1d4", "1d4+", "1d4+-1", "1d4x",
                           "1 d4", "99999999999d2", "1001d2"}) {
    EXPECT_EQ(parse_dice(text), std::nullopt) << text;
  }
}

TEST(Dice, EachDieIsRolled) {
  EXPECT_THAT(odds_of([](Rng& rng) {
                return roll({2, 2, 1}, rng);
              }),
              ElementsAre(Pair(3, about(1, 4)), Pair(4, about(1, 2)), Pair(5, about(1, 4))));
}

}  // namespace
}  // namespace warren::game
