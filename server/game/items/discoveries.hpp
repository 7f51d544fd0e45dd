// What the party has learnt about items. Whatever one hero finds out, all know.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// Null for a kind that everybody knows from the start.
[[nodiscard]] const Discovery* discovery_of(const World& world, const ItemKind& kind);
[[nodiscard]] bool is_known(const World& world, const ItemKind& kind);
[[nodiscard]] bool is_fully_known(const World& world, const Item& item);

// The kind becomes known, with word to the party if that is news.
void discover(const Stage& stage, const Creature& hero, const ItemKind& kind);
// An item gives itself away by doing anything that its user is told of. Whether any event since
// `first_event` did so.
bool discover_if_noticed(const Stage& stage, const Creature& hero, const ItemKind& kind,
                         std::size_t first_event);
void mark_tried(World& world, const ItemKind& kind);

// Its kind and all about it become known, and nothing is said.
void identify(World& world, Item& item);
// The same, with word to the party.
void learn_all_about(const Stage& stage, const Creature& hero, Item& item);

// One turn of wearing and wielding, which in time shows what gear is.
void grow_familiar(const Stage& stage, Creature& hero);

}  // namespace warren
