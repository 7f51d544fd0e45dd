// What a monster wants to do. Nothing here changes the level.
#pragma once

#include <optional>

#include "game/time/clocks.hpp"

namespace warren {

// Whether any hero, on any clock, disturbs a sleeper this time.
[[nodiscard]] bool is_disturbed(const Level& level, const Creature& monster, Rng& rng);

// Always one of the clock's heroes, which is why a pass harms nobody else.
[[nodiscard]] CreatureId choose_target(const Level& level, const Clock& clock,
                                       const Creature& monster);

// The next square on the way to a hero, if the monster can move at all.
[[nodiscard]] std::optional<Point> pursuit_step(const Level& level, const Creature& monster,
                                                const Creature& target, Rng& rng);

}  // namespace warren
