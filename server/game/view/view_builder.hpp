// Builds a hero's view. This folder is the one place that decides what a hero may know. Nothing
// else about a world reaches the wire, apart from the messages of text/narration.hpp.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns a hero's whole view. The view's log is empty: messages come from events, not from state.
[[nodiscard]] View view_of(const World& world, CreatureId id);

}  // namespace warren::game
