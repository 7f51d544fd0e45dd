// Whom a monster is after, and where it thinks they are. Nothing here changes the level.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Always one of the heroes at risk, which is why a pass harms nobody else. Null if it is hostile to
// none of them.
[[nodiscard]] const Creature* choose_target(const RuleContext& context, const Creature& monster);

// Invisibility, displacement and its own blindness mislead it.
[[nodiscard]] Point guess_square(const Level& level, const Creature& monster,
                                 const Creature& target, Rng& rng);

// Its guess, or out of sight the freshest part of the hero's trail that lies beside it.
[[nodiscard]] Point way_to(const Level& level, const Creature& monster, const Creature& hero,
                           Point guess);

}  // namespace warren::game
