// Traps, which spring on heroes and monsters alike.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Whatever lay on the square slides off it.
void set_trap(Level& level, Point square, Trap trap);

// Whether everybody could still get everywhere if nobody stepped on this square.
[[nodiscard]] bool can_be_passed_by(const Level& level, Point square);

// The trap where a creature has just stepped, if there is one.
void spring_trap(const RuleContext& context, Creature& creature);

// Whether a monster knows to keep off a square. A pet heeds what the party has found, too.
[[nodiscard]] bool is_wary_of(const Level& level, const Creature& monster, Point square);

[[nodiscard]] inline bool leads_to_vault(const TrapKind& kind) {
  return has_effect(kind.effects, "enter_vault");
}

}  // namespace warren::game
