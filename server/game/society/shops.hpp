// Shops: price tags, each hero's bill, paying, selling and theft.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// A monster that stands just inside a door takes over the room, and all that lies in it.
void open_shop(Level& level, Creature& keeper);

// Whose bill a hero would be paying: their own, or else the first friend's that there is.
[[nodiscard]] std::optional<CreatureId> debtor_for(const Creature& keeper, const Creature& hero);
// All of it, or as much as they have if they hold none of the goods.
[[nodiscard]] bool can_pay(const Creature& keeper, const Creature& hero);
void pay_bill(const RuleContext& context, Creature& keeper, Creature& hero);

// Half of the price. 0 for what no shop will take.
[[nodiscard]] int offer_for(const World& world, const Item& item);
// The offer as the party knows it. The price of an unknown item would tell what it is, so that has
// the bounds of its whole family.
[[nodiscard]] SalePrice sale_price_of(const World& world, const Item& item);
// The item is in no pack or pile.
void sell(const RuleContext& context, const Creature& keeper, Creature& hero, Item item);

}  // namespace warren::game
