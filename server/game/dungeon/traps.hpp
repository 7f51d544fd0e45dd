// Traps, which spring on heroes and monsters alike.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Puts a trap on a square. Any items there move to the nearest square without a trap.
void set_trap(Level& level, Point square, Trap trap);

[[nodiscard]] constexpr bool can_hold_a_trap(Terrain terrain) {
  return terrain == Terrain::floor || terrain == Terrain::corridor;
}

// Whether the rest of the level would stay connected if nobody could step on this square.
[[nodiscard]] bool can_be_bypassed(const Level& level, Point square);

// Springs the trap, if there is one, on the square that a creature has just come to. A monster
// that was shoved there has no chance to avoid the trap.
void spring_trap(const RuleContext& context, Creature& creature, Creature* shover = nullptr);

// Whether a monster knows to avoid a trap on a square. A pet also avoids traps that the party has
// found.
[[nodiscard]] bool is_wary_of(const Level& level, const Creature& monster, Point square);

[[nodiscard]] inline bool leads_to_vault(const TrapKind& kind) {
  return has_effect(kind.effects, "enter_vault");
}

}  // namespace warren::game
