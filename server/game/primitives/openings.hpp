// Which combinations a foe is open to, and who prepared them. The rules and the view both ask here.
#pragma once

#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

// Whether a creature has a trait. One that is in water also counts as wet.
[[nodiscard]] bool is_in_condition(const Level& level, const Creature& creature, Trait condition);

// Returns the hero who caused a monster's condition, or null if no hero on the level did.
[[nodiscard]] const Creature* giver_of(const Level& level, const Creature& monster,
                                       Trait condition);

// Returns the hero who gets the credit if a monster dies of a condition. A hero whose move it is
// gets none, since a kill can cost virtue, and nobody is hurt for thinking.
[[nodiscard]] const Creature* credited_for(const Level& level, const Creature& monster,
                                           Trait condition);

// Whether a hero could finish a combination on a creature now.
[[nodiscard]] bool is_open_to(const Level& level, const Creature& target, const Creature& hero,
                              const Combination& combination);

// Whether a shove can move a creature at all.
[[nodiscard]] inline bool can_be_shoved(const Traits& traits) {
  return !traits.contains(Trait::big) && !traits.contains(Trait::stationary);
}

// Returns the trait that makes a creature immune to an impact, if there is one.
[[nodiscard]] std::optional<Trait> resistance_to(Impact impact);
[[nodiscard]] bool resists(const Creature& creature, Impact impact);

}  // namespace warren::game
