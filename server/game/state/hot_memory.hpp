// Lists the memory of a world that the rules read at nearly every move. It affects only speed.
#pragma once

#include "core/prefetch_list.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// The World object itself is left to its owner.
void list_hot_memory(const World& world, PrefetchList& list);

}  // namespace warren::game
