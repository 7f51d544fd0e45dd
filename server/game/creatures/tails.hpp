// The tail of a long worm, which takes up squares of its own.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int max_worms_on_level = 31;

// Rolls how many turns pass before a tail grows by one more segment.
[[nodiscard]] int roll_growth_time(Rng& rng);

// Whether the limit on worms allows one more of a species. Always true for a species with no tail.
[[nodiscard]] bool has_room_for_tail(const Level& level, const Species& species);

// Whether a level has room for one more of a species: it has a free square, and is under the limits
// on monsters and on worms.
[[nodiscard]] bool has_room_for(const Level& level, const Species& species);

// Rolls the tail of a new monster. Returns nothing for a species with no tail.
[[nodiscard]] std::optional<Tail> first_tail(const Species& species, Rng& rng);

// Whether a creature or solid terrain is now where the tail lay, for a worm that is off the map.
[[nodiscard]] bool is_tail_obstructed(const Level& level, const Creature& worm);

// Pulls the tail along, and sometimes grows it. Call it just before the worm's head moves.
void drag_tail(const RuleContext& context, Creature& worm);

// Takes the tail off the map, to be laid out again as the worm crawls. Call it when a worm is moved
// by anything but its own crawling.
void coil_up(Creature& worm);

// Takes a segment, and its hit points, from a worm that could not move.
void shrink_tail(Creature& worm);

}  // namespace warren::game
