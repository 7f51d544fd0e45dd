// Decides which heroes notice an event. A hero is told of exactly the events that they notice, and
// the rules use the same answer to identify an item by its effect.
#pragma once

#include "game/events/events.hpp"

namespace warren::game {

[[nodiscard]] bool notices(const Creature& hero, const Event& event);

// Whether anybody can tell when a trait begins or, if `began` is false, when it ends.
[[nodiscard]] bool is_felt(Trait trait, bool began);

}  // namespace warren::game
