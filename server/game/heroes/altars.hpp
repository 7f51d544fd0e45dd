// What an altar does for a hero who stands on it. Making an offering is in heroes/handlers.hpp.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Shows which of the hero's items are blessed or cursed.
void show_blessings(const RuleContext& context, Creature& hero);

// Whether an altar takes an item: a fresh corpse, or one of a kind that the party does not know.
[[nodiscard]] bool is_fit_offering(const World& world, const Item& item);

}  // namespace warren::game
