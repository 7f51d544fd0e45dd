// Each hero's bill for the goods of a shop, as those goods are taken, used and put back.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Takes gold off a bill. Once nothing is owed, all the goods that were on it are paid for.
void credit(World& world, Creature& keeper, CreatureId debtor, int gold);

// With its keeper dead, its goods are anybody's, wherever they are.
void close_shop(World& world, const Creature& keeper);

// What a hero owes to the keepers on their level, to the keeper of the shop that they stand in, and
// to any keeper whose goods they carry.
[[nodiscard]] int bill_of(const World& world, const Creature& hero);

// Whether unpaid goods on a square would be inside their own shop. Its door does not count.
[[nodiscard]] bool is_among_stock(const World& world, const Level& level, Point square,
                                  const PriceTag& tag);

// Whether a hero would become a thief by being moved to a square of their level.
[[nodiscard]] bool would_make_a_thief(const World& world, const Creature& hero, Point square);

// Whether a hero carries any of a keeper's goods that they are able to put back.
[[nodiscard]] bool carries_goods_of(const Creature& keeper, const Creature& hero);

// Whether a keeper stops a hero at the door: one with unpaid goods, on whoever's bill, or with a
// bill and any gold. A debtor who can do nothing about it is let out, to be a thief.
[[nodiscard]] bool is_stopped_at_door(const Creature& keeper, const Creature& hero);

// Unpaid goods go on a hero's bill, and come off the bill of any other hero.
void put_on_bill(const RuleContext& context, const Creature& hero, Item& item);

// A hero who is outside a shop with its goods owes for them, whoever first picked them up.
void bill_for_goods_carried_out(const RuleContext& context, Creature& hero);

// A dead hero's bills end, and their unpaid goods go on the bill of whoever has or takes them.
void close_dead_heros_bills(const RuleContext& context, const Creature& hero);

// An item is coming to rest on a square. If that is in its own shop, it comes off its bill.
void take_back_goods(const RuleContext& context, Point square, Item& item);

// A charge of something that has not been paid for costs a quarter of its price.
void bill_for_use(const RuleContext& context, const Creature& hero, const Item& item);

// Either adds a third to a bill, and a blow at least 200 gold.
enum class Offence : std::uint8_t { theft, blow };

void add_damages(Creature& monster, const Creature& hero, Offence offence);

}  // namespace warren::game
