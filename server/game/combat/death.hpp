// Fatal wounds, and the deaths of monsters, with the corpses, dropped items and experience that
// follow.
#pragma once

#include "game/combat/damage.hpp"

namespace warren::game {

// Kills the victim, unless a life-saving item saves it or it is a vampire in another shape.
void handle_fatal_wound(const RuleContext& context, const DamageSource& source, Creature& victim);

// Returns the experience for killing a monster. `kills` is how many of its species have been
// killed, counting this one. Revived and cloned monsters are worth less as that count grows, so
// that they cannot be farmed.
[[nodiscard]] int experience_for(const Creature& monster, int kills);

}  // namespace warren::game
