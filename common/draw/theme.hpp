// Which colours a screen is shown in. No fact rests on colour alone, so any theme tells all.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/view.hpp"

namespace warren::draw {

enum class Theme : std::uint8_t { dark, light, colour_blind, mono };
inline constexpr auto theme_names =
    std::to_array<std::string_view>({"dark", "light", "colour-blind", "mono"});

// Its number on a terminal with so many colours. Nothing for the terminal's own colour of text.
[[nodiscard]] std::optional<int> colour_number(Theme theme, Colour colour, int colours);

}  // namespace warren::draw
