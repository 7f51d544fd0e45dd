// Decides which hero a monster hunts, and where it thinks that hero is. Nothing here changes the
// level.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The target is always one of `context.at_risk`, which is why a pass harms no other hero. Returns
// null if the monster is hostile to none of them.
[[nodiscard]] const Creature* choose_target(const RuleContext& context, const Creature& monster);

// Returns the square where the monster believes its target to be. It may be wrong if the target is
// invisible or displaced, or the monster is blind.
[[nodiscard]] Point guess_square(const Level& level, const Creature& monster,
                                 const Creature& target, Rng& rng);

// Returns the square that the monster should head for. That is `guess`, unless the hero is out of
// sight and their trail passes next to the monster; then it is the freshest such trail square.
[[nodiscard]] Point pursuit_goal(const Level& level, const Creature& monster, const Creature& hero,
                                 Point guess);

}  // namespace warren::game
