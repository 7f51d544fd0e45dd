// A fingerprint of a world's whole state, the same on every machine.
#pragma once

#include <string>

#include "game/state/world.hpp"

namespace warren::game {

// Returns the BLAKE2b hash of the world's state, in hexadecimal.
[[nodiscard]] std::string state_hash(const World& world);

// The part that one level has in the hash of its world.
[[nodiscard]] RandomKey level_hash(const Level& level);

}  // namespace warren::game
