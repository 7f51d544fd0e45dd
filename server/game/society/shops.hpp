// Shops: price tags, each hero's bill, paying, selling and theft.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// A monster that stands just inside a door takes over the room, and all that lies in it.
void open_shop(Level& level, Creature& keeper);
// With its keeper dead, its goods are anybody's, wherever they are.
void close_shop(World& world, const Creature& keeper);

// The keeper of this level's own shop, if he is on it. Otherwise null.
[[nodiscard]] const Creature* keeper_of_shop(const Level& level);
// The keeper of this level's own shop, wherever he is. Null if he is dead or there is no shop.
[[nodiscard]] const Creature* owner_of_shop(const World& world, const Level& level);
// Its door counts.
[[nodiscard]] bool is_in_shop(const Level& level, const Creature& keeper, Point square);

// 0 if the monster keeps no shop, and less for credit.
[[nodiscard]] int owed_to(const Creature& monster, const Creature& hero);
// What a hero owes to the keepers on their level, to the keeper of the shop that they stand in, and
// to any keeper whose goods they carry.
[[nodiscard]] int bill_of(const World& world, const Creature& hero);

// Whether unpaid goods on a square would be inside their own shop. Its door does not count.
[[nodiscard]] bool is_among_stock(const World& world, const Level& level, Point square,
                                  const PriceTag& tag);
// Whether a hero would become a thief by being moved to a square of their level.
[[nodiscard]] bool would_make_a_thief(const World& world, const Creature& hero, Point square);

// Unpaid goods go on a hero's bill, and come off the bill of any other hero.
void put_on_bill(const Stage& stage, const Creature& hero, Item& item);
// A hero who is outside a shop with its goods owes for them, whoever first picked them up.
void bill_for_goods_carried_out(const Stage& stage, Creature& hero);
// An item is coming to rest on a square. If that is in its own shop, it comes off its bill.
void take_back_goods(const Stage& stage, Point square, Item& item);
// A charge of something that has not been paid for costs a quarter of its price.
void bill_for_use(const Stage& stage, const Creature& hero, const Item& item);
// A dead hero's bills end, and their unpaid goods go on the bill of whoever has or takes them.
void settle_estate(const Stage& stage, const Creature& hero);

// Either adds a third to a bill, and a blow at least 200 gold.
enum class Offence : std::uint8_t { theft, blow };
void add_damages(Creature& monster, const Creature& hero, Offence offence);

// Whether a hero carries any of a keeper's goods that they are able to put back.
[[nodiscard]] bool carries_goods_of(const Creature& keeper, const Creature& hero);
// Whether a keeper stops a hero at the door: one with unpaid goods, on whoever's bill, or with a
// bill and any gold. A debtor who can do nothing about it is let out, to be a thief.
[[nodiscard]] bool is_barred(const Creature& keeper, const Creature& hero);

// Whose bill a hero would be paying: their own, or else the first friend's that there is.
[[nodiscard]] std::optional<CreatureId> debtor_for(const Creature& keeper, const Creature& hero);
// All of it, or as much as they have if they hold none of the goods.
[[nodiscard]] bool can_pay(const Creature& keeper, const Creature& hero);
void pay_bill(const Stage& stage, Creature& keeper, Creature& hero);

// Half of the price. 0 for what no shop will take.
[[nodiscard]] int offer_for(const World& world, const Item& item);
// The offer as the party knows it. The price of an unknown item would tell what it is, so that has
// the bounds of its whole family.
[[nodiscard]] SalePrice sale_price_of(const World& world, const Item& item);
// The item is in no pack or pile.
void sell(const Stage& stage, const Creature& keeper, Creature& hero, Item item);

}  // namespace warren
