#include "draw/theme.hpp"

namespace warren::draw {
namespace {

constexpr int own = -1;

// In the order of Colour. White is always the terminal's own, so that no monster vanishes when the
// theme and the background disagree.
using Palette = std::array<int, 8>;

// Yellow and cyan cannot be read on white. For the colour-blind, red is orange and green is blue.
constexpr std::array<Palette, 3> of_eight{
    {{own, 1, 2, 3, 4, 5, 6, own}, {own, 1, 2, 5, 4, 5, 4, own}, {own, 5, 6, 3, 4, 5, 6, own}}};
constexpr std::array<Palette, 3> of_256{{{own, 203, 77, 178, 69, 170, 44, own},
                                         {own, 160, 28, 130, 20, 127, 30, own},
                                         {own, 202, 39, 220, 63, 175, 123, own}}};

}  // namespace

std::optional<int> colour_number(Theme theme, Colour colour, int colours) {
  if (theme == Theme::mono || colours < 8) return std::nullopt;
  const Palette& palette = (colours >= 256 ? of_256 : of_eight).at(static_cast<std::size_t>(theme));
  const int number = palette.at(static_cast<std::size_t>(colour));
  return number == own ? std::nullopt : std::optional(number);
}

}  // namespace warren::draw
