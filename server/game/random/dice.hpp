// Dice, and the strings that name them: "2d4", "1d8+3".
#pragma once

#include <optional>
#include <string_view>

#include "game/random/rng.hpp"

namespace warren::game {

// Limits on the number of dice, and on the sides and bonus, that keep any roll within an int.
inline constexpr int max_dice_count = 1'000;
inline constexpr int max_dice_number = 1'000'000;

struct Dice {
  int count = 0;
  int sides = 0;
  int bonus = 0;

  // The highest possible roll.
  [[nodiscard]] int max_roll() const { return count * sides + bonus; }
  [[nodiscard]] int twice_the_mean() const { return count * (sides + 1) + 2 * bonus; }
  friend bool operator==(const Dice&, const Dice&) = default;
};

[[nodiscard]] std::optional<Dice> parse_dice(std::string_view text);
int roll(const Dice& dice, Rng& rng);

}  // namespace warren::game
