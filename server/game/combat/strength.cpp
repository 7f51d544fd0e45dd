#include "game/combat/strength.hpp"

#include <fmt/core.h>

namespace warren {

Bonus strength_bonus(Strength strength) {
  if (strength.whole < 7) return {strength.whole - 7, strength.whole - 7};
  if (strength.whole < 16) return {0, 0};
  if (strength.whole == 16) return {0, 1};
  if (strength.whole == 17) return {1, 1};
  if (strength.percentile == 0) return {1, 2};
  if (strength.percentile <= 50) return {1, 3};
  if (strength.percentile <= 75) return {2, 3};
  if (strength.percentile <= 90) return {2, 4};
  if (strength.percentile <= 99) return {2, 5};
  return {3, 6};
}

std::string describe(Strength strength) {
  if (strength.percentile == 0) return std::to_string(strength.whole);
  return fmt::format("{}/{:02}", strength.whole, strength.percentile);
}

}  // namespace warren
