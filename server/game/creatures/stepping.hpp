// Moves a creature from one square to another. The rules are the same for heroes and monsters.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Water, lava and chasms bear creatures that fly or cling, and water also those that swim. Only a
// monster that flows can be on the square of a shut door.
[[nodiscard]] bool can_stand_on(const Level& level, const Creature& creature, Point square);

[[nodiscard]] inline bool cuts_door_corner(const Level& level, Point from, Direction direction) {
  return cuts_door_corner(level.terrain(from), direction, level.terrain(from + direction));
}

// Returns the square on which a creature that stepped out comes back: the one that it left, or the
// nearest free one if that is taken or it can no longer stand there.
[[nodiscard]] Point square_to_return_to(const Level& level, const Creature& creature,
                                        bool had_footing = true);

// Moves a creature to a square and springs any trap there. If a shut door is in the way, the
// creature tries the door instead.
void step_to(const RuleContext& context, Creature& creature, Point square);

// Moves a creature that did not walk, such as one that teleported. It springs no trap.
void displace(const RuleContext& context, Creature& creature, Point square);

// Displaces a creature to the free square nearest to `square`, or to a random one if `square` is
// empty. On a full level the creature stays where it is.
void displace_near(const RuleContext& context, Creature& creature, std::optional<Point> square);

// Moves a creature to the nearest free ground if it can no longer stand where it is. A monster in
// water or lava is left there, to drown or burn at its next action.
void move_to_safe_ground(const RuleContext& context, Creature& creature);

}  // namespace warren::game
