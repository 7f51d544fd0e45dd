// Getting from one square to another, the same for heroes and monsters.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Water bears only those who fly, cling or swim, and a shut door holds only what flows.
[[nodiscard]] bool can_stand_on(const Level& level, const Creature& creature, Point square);

[[nodiscard]] inline bool cuts_door_corner(const Level& level, Point from, Direction way) {
  return cuts_door_corner(level.terrain(from), way, level.terrain(from + way));
}

// The square that it left when it stepped out, or the nearest if that will no longer do.
[[nodiscard]] Point square_to_return_to(const Level& level, const Creature& creature);

// Opens a shut door there, or else moves there and springs whatever lies in wait.
void step_to(const RuleContext& context, Creature& creature, Point square);

// Is put there by something other than its own feet, and so springs no trap.
void displace(const RuleContext& context, Creature& creature, Point square);

// The same, to the free square nearest to another, or else to any. On a full level it stays put.
void displace_near(const RuleContext& context, Creature& creature, std::optional<Point> square);

// Whoever can no longer stay where they are is put on the nearest ground, but for a monster in
// water or lava, which meets its fate at its next action.
void move_to_safe_ground(const RuleContext& context, Creature& creature);

}  // namespace warren::game
