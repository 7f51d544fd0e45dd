// Measures the odds of a random rule over seeded trials.
#pragma once

#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "game/random/rng.hpp"

namespace warren::game {

inline constexpr int trials = 20'000;

// Runs `trial` many times, and returns each outcome's share of the runs.
template <class Trial>
auto odds_of(Trial trial) {
  Rng rng(derive_key("test", "odds"));
  std::map<decltype(trial(rng)), double> shares;
  for (int i = 0; i < trials; ++i) shares[trial(rng)] += 1.0 / trials;
  return shares;
}

// Matches a share within four standard deviations of `times` in `out_of`, over `trials` runs.
inline auto about(double times, double out_of) {
  const double share = times / out_of;
  return testing::DoubleNear(share, 4 * std::sqrt(share * (1 - share) / trials));
}

}  // namespace warren::game
