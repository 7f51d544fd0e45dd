// What turns a peaceful monster hostile, and what a hero's attacks do to their virtue, which is
// their standing with their god.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Call when a hero attacks a monster. A peaceful monster turns on the hero, and so do the humanoids
// who saw the attack, other than pets and officials.
void provoke(const RuleContext& context, Creature& hero, Creature& monster);
// Makes a peaceful monster hostile to one hero. It stays at peace with the rest.
void anger(const RuleContext& context, Creature& monster, const Creature& hero);
void appease(const RuleContext& context, Creature& monster, const Creature& hero);

// Call before a melee attack. A chivalrous hero loses virtue for striking a defenceless monster.
void penalise_unchivalrous_blow(const RuleContext& context, Creature& hero,
                                const Creature& monster);

// Returns the virtue that a melee attack would cost the hero, whether or not it hits.
[[nodiscard]] int virtue_cost_of_blow(const Creature& hero, const Creature& monster);

// Returns the virtue that the hero would gain by killing the monster; negative for a loss.
[[nodiscard]] int virtue_of_killing(const Creature& hero, const Creature& monster);

// Virtue rises no higher than 10, plus 1 for each 200 turns that the hero has played.
void change_virtue(const RuleContext& context, Creature& hero, int points,
                   Fact if_lost = Fact::sinned);

}  // namespace warren::game
