// Creates items: starting kits, random loot, gold and corpses.
#pragma once

#include <optional>

#include "game/state/world.hpp"

namespace warren::game {

// Returns an item that is not blessed, cursed or enchanted, with its charges rolled.
[[nodiscard]] Item make_item(World& world, const ItemKind& kind, Rng& rng);

[[nodiscard]] Item make_kit_item(World& world, const KitItem& kit_item, Rng& rng);

// Returns a random item as found in the dungeon, of the given family or else of any. Returns
// nothing if no kind of that family has a share above 0.
[[nodiscard]] std::optional<Item> make_loot(World& world, Rng& rng,
                                            std::optional<Family> family = {});

// Returns one of the rare items, never cursed, or ordinary loot if the content has none.
[[nodiscard]] std::optional<Item> make_rare_item(World& world, Rng& rng);

[[nodiscard]] Item make_gold(World& world, int pieces);
[[nodiscard]] int roll_gold(int depth, Rng& rng);

[[nodiscard]] Item make_corpse(World& world, const Species& species);

}  // namespace warren::game
