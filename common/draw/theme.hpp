// The colour themes. Nothing is shown by colour alone, so no theme loses information.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/view.hpp"

namespace warren::draw {

enum class Theme : std::uint8_t { dark, light, colour_blind, mono };
inline constexpr auto theme_names =
    std::to_array<std::string_view>({"dark", "light", "colour-blind", "mono"});

// Returns a colour's number on a terminal that has `colours` colours, or nullopt for the terminal's
// default text colour.
[[nodiscard]] std::optional<int> colour_number(Theme theme, Colour colour, int colours);

}  // namespace warren::draw
