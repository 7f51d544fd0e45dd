// Leashes, which keep a pet close and bring it along on stairs.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] inline bool is_leashed(const Creature& monster) {
  return monster.is_pet() && monster.as_monster().pet->leashed;
}

// A hero can lead a pet for each leash that they carry, and two at most.
void tie_or_untie(const RuleContext& context, const Creature& hero, Creature& pet);

// After a hero has acted: a leash over 3 squares long drags its pet along, and over 5 it slips. A
// cursed one chokes in place of the first, and kills in place of the second.
void update_leashes(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
