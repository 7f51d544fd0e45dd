// The one place that decides what a creature can reach and sense in its present state. Commands,
// missiles, effects and the view all ask here. docs/monsters.md has the rules as a table.
#pragma once

#include <vector>

#include "core/trajectory.hpp"
#include "game/state/commands.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// What an action may need of a creature's body and senses.
enum class Capability : std::uint8_t {
  read,
  reach_out,  // Reach the adjacent squares, and the creatures on them.
  touch_floor,
  walk,
  climb,
  descend,
};

// Returns why a creature lacks a capability just now, or nothing if it has the capability.
[[nodiscard]] CheckResult check_capability(const Level& level, const Creature& creature,
                                           Capability capability);

[[nodiscard]] inline bool is_able_to(const Level& level, const Creature& creature,
                                     Capability capability) {
  return !check_capability(level, creature, capability);
}

// Whether a hero can tell what lies or is written on the floor, by sight or by touch.
[[nodiscard]] bool senses_floor(const Level& level, const Creature& hero);

// Whether two creatures can act on each other. False if either is inside a third creature.
[[nodiscard]] bool can_affect(const Level& level, const Creature& one, const Creature& other);

// Returns the square that a blow in a direction lands on. For a swallowed hero that is the
// swallower's square.
[[nodiscard]] Point square_towards(const Level& level, const Creature& creature,
                                   Direction direction);

[[nodiscard]] IsOpen open_squares_of(const Level& level);

// Returns the squares that a shot crosses, up to its range, an obstacle or the square aimed at.
// For a swallowed hero, returns only the swallower's square.
[[nodiscard]] std::vector<Point> path_of_shot(const Level& level, const Creature& shooter,
                                              const Aim& aim, int range);

// Whether a creature is alert and free to get out of a shot's way. An attack rouses its target, so
// this must be asked before the attack begins.
[[nodiscard]] bool can_dodge(const Creature& creature);

}  // namespace warren::game
