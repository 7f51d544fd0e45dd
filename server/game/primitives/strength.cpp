#include "game/primitives/strength.hpp"

#include <fmt/core.h>

namespace warren::game {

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

Strength raise_strength(Strength strength, Rng& rng) {
  if (strength.whole < 18) return {strength.whole + 1};
  if (strength.percentile == 0) return {18, rng.between(1, 50)};
  if (strength.percentile <= 50) return {18, rng.between(51, 74)};
  if (strength.percentile <= 75) return {18, rng.between(76, 89)};
  return {18, std::clamp(strength.percentile + 1, 91, 100)};
}

Strength shift_strength(Strength strength, int steps) {
  if (steps == 0) return strength;
  constexpr std::array band_tops{0, 50, 75, 90, 99, 100};
  const auto band = std::ranges::lower_bound(band_tops, strength.percentile) - band_tops.begin();
  const int step = std::clamp(strength.whole + static_cast<int>(band) + steps, 3, 23);
  return step <= 18 ? Strength{step} : Strength{18, band_tops.at(step - 18)};
}

std::string describe(Strength strength) {
  if (strength.percentile == 0) return std::to_string(strength.whole);
  return fmt::format("{}/{:02}", strength.whole, strength.percentile);
}

}  // namespace warren::game
