// The orders that can go badly wrong, and the questions that keep a slip from being costly.
#pragma once

#include "hands/desk.hpp"
#include "prompts/prompt.hpp"

namespace warren {

[[nodiscard]] Reply walk(const Desk& desk, Direction way);
[[nodiscard]] Reply attack(const Desk& desk, Direction way);
// Of a missile or a wand. What misses one creature flies on to the next.
[[nodiscard]] Reply shoot(const Desk& desk, Direction way, Reply shot);
// Whatever was agreed to the last time is asked about again.
[[nodiscard]] Reply repeat_with_care(const Desk& desk, const Action& action);
[[nodiscard]] Reply talk(const View& view);
[[nodiscard]] Reply pay(const View& view);
[[nodiscard]] Reply pray(const View& view);
[[nodiscard]] Reply abandon(const View& view);

}  // namespace warren
