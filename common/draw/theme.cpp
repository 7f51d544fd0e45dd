#include "draw/theme.hpp"

namespace warren::draw {
namespace {

constexpr int unset = -1;  // The terminal's default text colour.

// Terminal colour numbers, in the order of Colour. White is always the terminal's default, so that
// no monster vanishes when the theme does not suit the background.
using Palette = std::array<int, 8>;

// One palette each for the dark, light and colour-blind themes. The light theme avoids yellow and
// cyan, which cannot be read on white. The colour-blind theme shows red as orange and green as
// blue.
constexpr std::array<Palette, 3> palettes_of_8{{{unset, 1, 2, 3, 4, 5, 6, unset},
                                                {unset, 1, 2, 5, 4, 5, 4, unset},
                                                {unset, 5, 6, 3, 4, 5, 6, unset}}};
constexpr std::array<Palette, 3> palettes_of_256{{{unset, 203, 77, 178, 69, 170, 44, unset},
                                                  {unset, 160, 28, 130, 20, 127, 30, unset},
                                                  {unset, 202, 39, 220, 63, 175, 123, unset}}};

}  // namespace

std::optional<int> colour_number(Theme theme, Colour colour, int colours) {
  if (theme == Theme::mono || colours < 8) return std::nullopt;
  const Palette& palette =
      (colours >= 256 ? palettes_of_256 : palettes_of_8).at(static_cast<std::size_t>(theme));
  const int number = palette.at(static_cast<std::size_t>(colour));
  return number == unset ? std::nullopt : std::optional(number);
}

}  // namespace warren::draw
