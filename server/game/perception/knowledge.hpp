// The one function that decides what a hero may know. Nothing else about a world reaches the wire,
// apart from the messages of narration.hpp.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren {

// Its log is empty: messages come from events, and not from state.
[[nodiscard]] View view_of(const World& world, CreatureId id);

}  // namespace warren
