// Monsters in hiding, and monsters that pose as something else.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Whether its kind, its square and its state allow it.
[[nodiscard]] bool can_hide(const Level& level, const Creature& monster);
// If it can. Nobody is told.
void hide(World& world, Level& level, Creature& monster, Rng& rng);

// It does nothing at all until it is found, where a snake or an eel goes on hunting.
[[nodiscard]] bool is_waiting_in_hiding(const Creature& monster);

// Each ends any disguise, the second with word to those who see it.
void drop_disguise(Level& level, Creature& monster);
void unmask(const RuleContext& context, Creature& monster);

}  // namespace warren::game
