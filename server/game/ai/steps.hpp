// Where a monster can step, and which step it takes. Nothing here changes the level.
#pragma once

#include <optional>
#include <vector>

#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

enum class StepMode : std::uint8_t {
  careful,
  heedless,  // Of the traps that it knows.
  digging,   // Careful, and through rock too if it is able.
};

[[nodiscard]] std::vector<Point> legal_steps(const Level& level, const Creature& monster,
                                             StepMode gait = StepMode::careful);

// Whether it leaves a square out of account, as it usually does one that it has just left. That
// gets it out of dead ends.
[[nodiscard]] bool avoids_backtracking(const Creature& monster, Point square, int choices,
                                       Rng& rng);

// Each gives nothing if there is no such step.
[[nodiscard]] std::optional<Point> step_towards(const Level& level, const Creature& monster,
                                                Point goal, Rng& rng,
                                                StepMode gait = StepMode::careful);
[[nodiscard]] std::optional<Point> step_away(const Level& level, const Creature& monster,
                                             Point danger);
[[nodiscard]] std::optional<Point> any_step(const Level& level, const Creature& monster, Rng& rng,
                                            StepMode gait = StepMode::careful);

}  // namespace warren::game
