#include "game/random/dice.hpp"

#include "core/numbers.hpp"

namespace warren::game {
namespace {

std::optional<int> parse_number(std::string_view text, unsigned limit) {
  const auto number = parse_integer<unsigned>(text);
  if (!number || *number > limit) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace

std::optional<Dice> parse_dice(std::string_view text) {
  const auto d = text.find_first_of("dD");
  if (d == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(d + 1);
  const auto sign = rest.find_first_of("+-");

  const auto count = parse_number(text.substr(0, d), max_dice_count);
  const auto sides = parse_number(rest.substr(0, sign), max_dice_number);
  if (!count || !sides || (*count > 0 && *sides == 0)) return std::nullopt;
  if (sign == std::string_view::npos) return Dice{*count, *sides};

  const auto bonus = parse_number(rest.substr(sign + 1), max_dice_number);
  if (!bonus) return std::nullopt;
  return Dice{*count, *sides, rest[sign] == '-' ? -*bonus : *bonus};
}

int roll(const Dice& dice, Rng& rng) {
  int total = dice.bonus;
  for (int die = 0; die < dice.count; ++die) total += rng.between(1, dice.sides);
  return total;
}

}  // namespace warren::game
