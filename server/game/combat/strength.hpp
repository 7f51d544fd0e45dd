// Strength, which past 18 is counted in hundredths: 18/01 to 18/100.
#pragma once

#include <string>

#include "game/state/creature.hpp"

namespace warren {

struct Bonus {
  int to_hit = 0;
  int damage = 0;
  friend bool operator==(const Bonus&, const Bonus&) = default;
};

[[nodiscard]] Bonus strength_bonus(Strength strength);
[[nodiscard]] std::string describe(Strength strength);

}  // namespace warren
