// Leashes, which keep a pet close and bring it along on stairs.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] inline bool is_leashed(const Creature& monster) {
  return monster.is_pet() && monster.as_monster().pet->leashed;
}

// Leashes a hero's own pet, or unleashes it. A hero can lead one pet for each leash that they
// carry, and two at most.
void toggle_leash(const RuleContext& context, const Creature& hero, Creature& pet);

// Called after a hero has acted. A pet more than 3 squares away is dragged along, and one more than
// 5 away slips its leash. A cursed leash chokes the pet instead of dragging it, and kills it
// instead of slipping.
void update_leashes(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
