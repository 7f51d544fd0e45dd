// What can be done with a square of the map.
#pragma once

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

[[nodiscard]] Reply square_menu(Desk& desk, Point square);

// The likeliest of it, for a plain click.
[[nodiscard]] Reply go_for(Desk& desk, Point square);

// Points it out to the party.
[[nodiscard]] Reply ping(Desk& desk, Point square);

}  // namespace warren
