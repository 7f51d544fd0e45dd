// Chameleons, vampires and were-creatures, and any other change of species.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool is_shapeshifter(const Species& species);
[[nodiscard]] const Species& true_species(const Creature& monster);

// Turns a monster into another species. It keeps its fraction of hit points, its pack, its attitude
// and its memories.
void change_shape(const RuleContext& context, Creature& monster, const Species& shape);
// Gives a new chameleon a random shape, so that it is born looking like something else.
void assume_first_shape(const World& world, const Level& level, Creature& monster, Rng& rng);

// Returns a shapeshifter to its true form.
void revert_shape(const RuleContext& context, Creature& monster);
// Returns a shapeshifter to its true form, and stops it from ever shifting again.
void fix_shape(const RuleContext& context, Creature& monster);

// Gives a shapeshifter one turn's chance to change its shape.
void tick_shapeshifting(const RuleContext& context, Creature& monster);

// Called when a monster is killed. A vampire in another shape rises in its true form at full
// health. Returns whether the monster rose.
bool rise_in_true_form(const RuleContext& context, Creature& monster);

// Returns a shape that a vampire could take to pass under a door, or null if there is none.
[[nodiscard]] const Species* flowing_shape(const Creature& monster);

}  // namespace warren::game
