// The orders that can go badly wrong, and the questions that keep a slip from being costly.
#pragma once

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

[[nodiscard]] Reply walk(const Desk& desk, Direction way);
[[nodiscard]] Reply attack(const Desk& desk, Direction way);
[[nodiscard]] Reply charge(const Desk& desk);
[[nodiscard]] Reply take_stairs(const Desk& desk, const Action& taking);
// Uses, throws, fires or puts on an item, after asking about any warning that the view gives.
[[nodiscard]] Reply act_with_care(const Desk& desk, const Action& action);
// A count of 0 is the whole stack.
[[nodiscard]] Reply sell(const View& view, Sell sale);
// "12 gold", "10 to 150 gold".
[[nodiscard]] std::string describe(SalePrice price);
[[nodiscard]] Reply talk(const View& view);
[[nodiscard]] Reply pay(const Desk& desk);
[[nodiscard]] Reply pray(const View& view);
[[nodiscard]] Reply abandon(const View& view);

}  // namespace warren
