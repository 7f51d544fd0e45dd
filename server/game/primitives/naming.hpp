// Items in words, as far as the party knows them.
#pragma once

#include <string>

#include "game/primitives/movement_points.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// "a bat", "an orc". A name that starts with "the" is left as it is.
[[nodiscard]] std::string with_article(const std::string& name);

[[nodiscard]] std::string with_the(const std::string& name);

// The kind whose name or look, and whose colour, an item shows.
[[nodiscard]] const ItemKind& apparent_kind(const World& world, const ItemKind& kind);

// "murky potion", "arrows", "jackal corpse".
[[nodiscard]] std::string short_name(const World& world, const Item& item);
[[nodiscard]] std::string name_of_one(const World& world, const Item& item);

// "2 blessed potions of healing", "a wand of cold (4 charges)".
[[nodiscard]] std::string describe(const World& world, const Item& item);
// As if it had been identified.
[[nodiscard]] std::string describe_identified(Item item);

// "Burdened". Empty for a light load.
[[nodiscard]] std::string describe(Encumbrance load);

[[nodiscard]] std::string describe(Alignment alignment);

// "a mace, and 2 more".
[[nodiscard]] std::string describe_pile(const World& world, const Item& top, int beneath);

}  // namespace warren::game
