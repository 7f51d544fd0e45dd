// What must be true of a world after every command.
#pragma once

#include <string>

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Describes the first broken invariant, or returns "" if there is none. `events` are those of the
// command that was just run.
[[nodiscard]] std::string broken_invariant(const World& world, const Events& events);

}  // namespace warren::game
