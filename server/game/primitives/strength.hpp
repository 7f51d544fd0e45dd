// Strength, which past 18 is counted in hundredths: 18/01 to 18/100.
#pragma once

#include <string>

#include "game/state/creature.hpp"

namespace warren::game {

struct Bonus {
  int to_hit = 0;
  int damage = 0;
  friend Bonus operator+(Bonus a, Bonus b) { return {a.to_hit + b.to_hit, a.damage + b.damage}; }
  friend bool operator==(const Bonus&, const Bonus&) = default;
};

[[nodiscard]] Bonus strength_bonus(Strength strength);

// Returns the strength one step higher: one point, or past 18 a random place in the next band of
// hundredths.
[[nodiscard]] Strength raise_strength(Strength strength, Rng& rng);
// Returns the strength `steps` steps higher or lower, and never under 3. Past 18, each step goes to
// the top of a band of hundredths.
[[nodiscard]] Strength shift_strength(Strength strength, int steps);

[[nodiscard]] std::string describe(Strength strength);

}  // namespace warren::game
