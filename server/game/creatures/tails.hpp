// The tail of a long worm, which takes up squares of its own.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int max_worms_on_level = 31;

// How many turns pass before a tail grows by one more segment.
[[nodiscard]] int roll_growth_time(Rng& rng);

// Whether a level could take one more of a species, as far as tails go.
[[nodiscard]] bool has_room_for_tail(const Level& level, const Species& species);

// The same, and as far as squares and the length of the chain go too.
[[nodiscard]] bool has_room_for(const Level& level, const Species& species);

// Nothing for a species that has none.
[[nodiscard]] std::optional<Tail> first_tail(const Species& species, Rng& rng);

// For a worm that is off the map: whether anybody is where its tail lay.
[[nodiscard]] bool is_tail_obstructed(const Level& level, const Creature& worm);

// Just before its head steps on. Now and then it grows.
void drag_tail(const RuleContext& context, Creature& worm);

// For a worm that is moved by something other than its own crawling.
void coil_up(Creature& worm);

// For one that could not move.
void shrink_tail(Creature& worm);

}  // namespace warren::game
