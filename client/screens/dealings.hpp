// The orders that concern peaceful monsters, and the questions that keep a slip from being costly.
#pragma once

#include "screens/prompts.hpp"

namespace warren {

[[nodiscard]] Reply fight(const View& view);
[[nodiscard]] Reply talk(const View& view);
[[nodiscard]] Reply pay(const View& view);
[[nodiscard]] Reply sell(const View& view);

}  // namespace warren
