// Chameleons, vampires and were-creatures, and any other change of species.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool is_shapeshifter(const Species& species);
[[nodiscard]] const Species& true_species(const Creature& monster);

// It keeps its share of its hit points, its pack and its mind.
void change_shape(const RuleContext& context, Creature& monster, const Species& shape);
// A chameleon is born looking like something else.
void take_first_shape(const World& world, Creature& monster, Rng& rng);

// Back to its true form. After the second it stays so for good.
void revert(const RuleContext& context, Creature& monster);
void fix_shape(const RuleContext& context, Creature& monster);

// One turn's chance of a change.
void shift_shape(const RuleContext& context, Creature& monster);

// Whether it was a vampire in another shape, and so is not dead after all.
bool rise_in_true_form(const RuleContext& context, Creature& monster);

// A shape that it could take to pass under a door, or null.
[[nodiscard]] const Species* flowing_shape(const Creature& monster);

}  // namespace warren::game
