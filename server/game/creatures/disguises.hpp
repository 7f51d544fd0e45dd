// Monsters in hiding, and monsters that pose as something else.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Whether a monster's species, square and state allow it to hide.
[[nodiscard]] bool can_hide(const Level& level, const Creature& monster);
// Hides or disguises a monster, if it can hide. Emits no event.
void hide(World& world, Level& level, Creature& monster, Rng& rng);

// Whether a monster is concealed and does nothing until it is found. A snake under an item or an
// eel under water is concealed too, but goes on hunting.
[[nodiscard]] bool is_waiting_in_hiding(const Creature& monster);

// Ends a monster's disguise, if it has one. Emits no event.
void drop_disguise(Level& level, Creature& monster);
// Ends a monster's disguise, if it has one, wakes the monster and tells those who see it.
void unmask(const RuleContext& context, Creature& monster);

}  // namespace warren::game
