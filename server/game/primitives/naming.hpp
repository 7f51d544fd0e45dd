// Names and descriptions of items, giving away no more than the party knows.
#pragma once

#include <string>

#include "core/text.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// "a bat", "an orc". A name that starts with "the" is left as it is.
[[nodiscard]] std::string with_article(const std::string& name);

// Returns the kind whose look and colour an item of `kind` has in this world.
[[nodiscard]] const ItemKind& apparent_kind(const World& world, const ItemKind& kind);

// Returns the bare noun: "murky potion", "arrows", "jackal corpse".
[[nodiscard]] std::string short_name(const World& world, const Item& item);
// Like short_name(), but always singular.
[[nodiscard]] std::string name_of_one(const World& world, const Item& item);

// Returns the full description: "2 blessed potions of healing", "a wand of cold (4 charges)".
[[nodiscard]] std::string describe(const World& world, const Item& item);
// Describes an item as if it had been identified.
[[nodiscard]] std::string describe_identified(Item item);

// Returns a word such as "Burdened", or an empty string for a light load.
[[nodiscard]] std::string describe(Encumbrance load);

[[nodiscard]] std::string describe(Alignment alignment);

// Returns a description such as "a mace, and 2 more".
[[nodiscard]] std::string describe_pile(const World& world, const Item& top, int beneath);

}  // namespace warren::game
