// Checks that the way on through a generated level does not depend on luck or on a secret.
#pragma once

#include <cstdint>
#include <string>

#include "game/state/world.hpp"

namespace warren::modding {

// Whether whatever a circuit can open counts as open.
enum class Gates : std::uint8_t { shut, open };

// Returns the squares that are reached from the stairs up by doors and dependable ground, without a
// secret door or a trap.
[[nodiscard]] Grid<bool> dependably_reached(const game::Level& level, Gates gates = Gates::shut);

// Names something that a hero must be able to reach and cannot, such as "the boss", or returns "".
[[nodiscard]] std::string goal_out_of_reach(const game::World& world, const game::Level& level,
                                            Gates gates = Gates::shut);

}  // namespace warren::modding
