// Keeps each hero's shop bills up to date as goods are taken, used and put back.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Takes gold off a hero's bill. Once nothing is owed, all the goods on the bill count as paid for.
void credit_bill(World& world, Creature& keeper, CreatureId debtor, int gold);

// Removes the price tags from all of a dead keeper's goods, wherever they are.
void close_shop(World& world, const Creature& keeper);

// Returns the total that a hero owes to the keepers on their level, to the keeper of the shop that
// they stand in, and to any keeper whose goods they carry.
[[nodiscard]] int bill_of(const World& world, const Creature& hero);

// Whether goods with this tag would be inside their own shop on a square. The shop's door does not
// count as inside.
[[nodiscard]] bool is_among_stock(const World& world, const Level& level, Point square,
                                  const PriceTag& tag);

// Whether a hero would become a thief by being moved to a square of their level.
[[nodiscard]] bool would_make_a_thief(const World& world, const Creature& hero, Point square);

// Whether a hero carries any of a keeper's goods that they are able to put back.
[[nodiscard]] bool carries_goods_of(const Creature& keeper, const Creature& hero);

// Whether a keeper stops a hero at the door. He stops a hero who carries unpaid goods, on anybody's
// bill, or who has a bill and any gold. A debtor who can neither pay nor put anything back is let
// out, and becomes a thief.
[[nodiscard]] bool is_stopped_at_door(const Creature& keeper, const Creature& hero);

// Puts an unpaid item on a hero's bill, and takes it off the bill of any other hero.
void put_on_bill(const RuleContext& context, const Creature& hero, Item& item);

// Bills a hero for any goods that they carry outside their shop, whoever first picked them up.
void bill_for_goods_carried_out(const RuleContext& context, Creature& hero);

// Cancels a dead hero's bills. Their unpaid goods go on the bill of whoever carries them now, or
// picks them up later.
void close_dead_heros_bills(const RuleContext& context, const Creature& hero);

// Called as an item comes to rest on a square. If the square is in the item's own shop, the item
// comes off its debtor's bill.
void return_goods_to_shop(const RuleContext& context, Point square, Item& item);

// Bills a hero a quarter of an unpaid item's price for using one of its charges.
void bill_for_use(const RuleContext& context, const Creature& hero, const Item& item);

enum class Offence : std::uint8_t { theft, blow };

// Adds a third to a hero's bill for an offence, and at least 200 gold for a blow. Does nothing
// unless the monster is a shopkeeper.
void add_damages(Creature& monster, const Creature& hero, Offence offence);

}  // namespace warren::game
