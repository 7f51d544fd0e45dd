// What must be true of a world after every command.
#pragma once

#include <string>

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Empty if nothing is wrong. The events are those of the command.
[[nodiscard]] std::string broken_invariant(const World& world, const Events& events);

}  // namespace warren::game
