// What a monster believes and wants. Nothing here changes the level.
#pragma once

#include <optional>
#include <vector>

#include "game/time/clocks.hpp"

namespace warren {

// Always one of the clock's heroes, which is why a pass harms nobody else.
[[nodiscard]] CreatureId choose_target(const Level& level, const Clock& clock,
                                       const Creature& monster);

// Where it thinks that its target is. Invisibility, displacement and its own blindness mislead it.
[[nodiscard]] Point guess_square(const Level& level, const Creature& monster,
                                 const Creature& target, Rng& rng);

// By what the hero beside it is standing on.
[[nodiscard]] bool is_scared_by(const Level& level, const Creature& monster, const Creature& hero);

[[nodiscard]] std::vector<Point> legal_steps(const Level& level, const Creature& monster);

// Its guess, or out of sight the freshest part of the hero's trail that lies beside it.
[[nodiscard]] Point way_to(const Level& level, const Creature& monster, const Creature& hero,
                           Point guess);

[[nodiscard]] std::optional<Point> step_towards(const Level& level, const Creature& monster,
                                                Point goal, Rng& rng);
// Nothing if it is cornered.
[[nodiscard]] std::optional<Point> step_away(const Level& level, const Creature& monster,
                                             Point danger);

}  // namespace warren
