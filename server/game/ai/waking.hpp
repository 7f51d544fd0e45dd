// How a monster that has not been attacked wakes up or stops waiting.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Rolls whether any hero on the level, on any clock, disturbs a sleeping monster.
[[nodiscard]] bool is_disturbed(const Level& level, const Creature& monster, Rng& rng);

// Gives the monster its chance to wake or stop waiting. Returns true if it can use this action.
bool try_to_become_alert(const RuleContext& context, Creature& monster);

// Emits the species' announcement, the first time that the monster acts awake and undisguised where
// the party perceives it.
void announce_first_sighting(const RuleContext& context, Creature& monster);

}  // namespace warren::game
