// Shops: price tags, each hero's bill, paying, selling and theft.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Makes a monster that stands just inside a door the shopkeeper of that room, and puts price tags
// on the items in the room.
void open_shop(Level& level, Creature& keeper);

// Returns whose bill the hero would be paying: their own if they owe anything or have angered the
// keeper, else that of the first hero who owes anything.
[[nodiscard]] std::optional<CreatureId> debtor_for(const Creature& keeper, const Creature& hero);
// True if the hero can pay the whole bill. A hero who carries none of the keeper's goods may pay
// just a part.
[[nodiscard]] bool can_pay(const Creature& keeper, const Creature& hero);
void pay_bill(const RuleContext& context, Creature& keeper, Creature& hero);

// Returns what a shop pays for the item: half of its price, or 0 if no shop will take it.
[[nodiscard]] int offer_for(const World& world, const Item& item);
// Returns the offer as far as the party may know it. The exact offer would identify an unknown
// item, so an unknown item gets the range of offers for its whole family.
[[nodiscard]] SalePrice sale_price_of(const World& world, const Item& item);
// The caller must already have taken the item out of the pack.
void sell(const RuleContext& context, const Creature& keeper, Creature& hero, Item item);

}  // namespace warren::game
