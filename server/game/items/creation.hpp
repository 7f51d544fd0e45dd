// Where items come from.
#pragma once

#include <optional>

#include "game/state/world.hpp"

namespace warren::game {

// A plain one: neither blessed, cursed nor enchanted, with its usual charges.
[[nodiscard]] Item make_item(World& world, const ItemKind& kind, Rng& rng);

[[nodiscard]] Item make_kit_item(World& world, const KitItem& part, Rng& rng);

// As it is found in the dungeon, of one family or of any. Nothing if no such kind has a share.
[[nodiscard]] std::optional<Item> make_loot(World& world, Rng& rng,
                                            std::optional<Family> family = {});

[[nodiscard]] Item make_gold(World& world, int pieces);
[[nodiscard]] int roll_gold(int depth, Rng& rng);

[[nodiscard]] Item make_corpse(World& world, const Species& species);

}  // namespace warren::game
