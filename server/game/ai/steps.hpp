// Where a monster can step, and which step it takes. Nothing here changes the level.
#pragma once

#include <optional>
#include <vector>

#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

enum class StepMode : std::uint8_t {
  careful,
  heedless,  // Ignores hazards, and the traps that the monster knows of.
  digging,   // Like careful, but also through rock if the monster can dig.
};

[[nodiscard]] std::vector<Point> legal_steps(const Level& level, const Creature& monster,
                                             StepMode mode = StepMode::careful);

// True if the monster rules out this square, as it usually does a square that it has just left.
// That gets it out of dead ends. `choices` is the number of legal steps.
[[nodiscard]] bool avoids_backtracking(const Creature& monster, Point square, int choices,
                                       Rng& rng);

// The three functions below return nothing if the monster has no suitable step.
[[nodiscard]] std::optional<Point> step_towards(const Level& level, const Creature& monster,
                                                Point goal, Rng& rng,
                                                StepMode mode = StepMode::careful);
[[nodiscard]] std::optional<Point> step_away(const Level& level, const Creature& monster,
                                             Point danger);
[[nodiscard]] std::optional<Point> any_step(const Level& level, const Creature& monster, Rng& rng,
                                            StepMode mode = StepMode::careful);

}  // namespace warren::game
