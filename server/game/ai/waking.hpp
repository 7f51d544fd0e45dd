// What ends a monster's sleep or its waiting, short of a blow.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Whether any hero, on any clock, disturbs a sleeper this time.
[[nodiscard]] bool is_disturbed(const Level& level, const Creature& monster, Rng& rng);

// Whether it can do anything with this action. It may wake or stop waiting in order to.
bool try_to_become_alert(const RuleContext& context, Creature& monster);

// The first time that it acts in sight of the party, in its own shape.
void announce_first_sighting(const RuleContext& context, Creature& monster);

}  // namespace warren::game
