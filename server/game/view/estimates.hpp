// The chances to hit and the mean damage that a view shows. They count only what the party knows,
// so an unknown enchantment or a false shape gives nothing away.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// `level` is the experience level that the monster appears to have.
[[nodiscard]] HitChances chances_against(const World& world, const Creature& monster, int level,
                                         const Creature& hero);

// Returns how an item flies when it is thrown or fired.
[[nodiscard]] Targeting throwing_of(const Creature& hero, const Item& item);

// Each returns twice the mean, which keeps the halves.
[[nodiscard]] int twice_blow_damage(const Creature& hero);
[[nodiscard]] int twice_missile_damage(const Creature& hero, const Item& missile);

}  // namespace warren::game
