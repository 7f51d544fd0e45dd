// Odds, measured over seeded trials.
#pragma once

#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "game/random/rng.hpp"

namespace warren::game {

inline constexpr int trials = 20'000;

// How often each outcome came up, as a share of all.
template <class Trial>
auto odds_of(Trial trial) {
  Rng rng(derive_key("test", "odds"));
  std::map<decltype(trial(rng)), double> shares;
  for (int i = 0; i < trials; ++i) shares[trial(rng)] += 1.0 / trials;
  return shares;
}

// Within four standard deviations.
inline auto about(double times, double out_of) {
  const double share = times / out_of;
  return testing::DoubleNear(share, 4 * std::sqrt(share * (1 - share) / trials));
}

}  // namespace warren::game
