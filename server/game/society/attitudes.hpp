// Who is peaceful, what turns them, and what it costs a hero with their god.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// A hero's attack. A peaceful monster turns on them, and so do those like it who saw.
void provoke(const RuleContext& context, Creature& hero, Creature& monster);
// It turns on one hero, and stays at peace with the rest.
void anger(const RuleContext& context, Creature& monster, const Creature& hero);
void appease(const RuleContext& context, Creature& monster, const Creature& hero);

// Before a blow by hand: it is beneath the chivalrous to strike one who cannot strike back.
void penalise_unchivalrous_blow(const RuleContext& context, Creature& hero,
                                const Creature& monster);

// What a blow by hand would take from a hero's virtue, whether or not it hits.
[[nodiscard]] int virtue_cost_of_blow(const Creature& hero, const Creature& monster);

// What its death adds to the virtue of the hero who kills it.
[[nodiscard]] int virtue_of_killing(const Creature& hero, const Creature& monster);

// It rises no higher than 10, and 1 more for each 200 turns.
void change_virtue(const RuleContext& context, Creature& hero, int points,
                   Fact if_lost = Fact::sinned);

}  // namespace warren::game
