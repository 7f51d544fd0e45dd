// Passing items and gold between heroes: by hand, or by an offer that is taken from afar.
#include "core/errors.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/items/offers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::actions {
namespace {

// True if merely carrying the item does harm.
bool is_harmful_to_carry(const Item& item) {
  return item.kind->slot == Slot::none && std::ranges::any_of(harmful_traits, [&](Trait trait) {
           return item.kind->traits.contains(trait);
         });
}

void receive(const RuleContext& context, Creature& taker, Item item) {
  if (item.kind->family == Family::gold) {
    taker.gold += std::min(item.count, max_gold - taker.gold);
    return;
  }
  add_to_pack(taker, std::move(item));
  update_sight(context.level, taker);
}

CheckResult check_friend_here(const ActionContext& context, const std::string& name) {
  const Creature* other = hero_in_play_named(context.world, name);
  if (other == nullptr || other->id == context.hero.id) return Refusal::no_such_friend;
  return other->level_id == context.hero.level_id ? CheckResult() : Refusal::friend_not_here;
}

Creature& friend_named(World& world, const std::string& name) {
  const Creature* other = hero_in_play_named(world, name);
  ensure(other != nullptr, "sharing with nobody");
  return world.hero(other->id);
}

// Returns the offer of whatever has this letter in the hero's pack, or the end of their offers.
auto find_offer(auto& hero, char letter) {
  const Item* item = find_item(hero, letter);
  auto& offers = hero.as_hero().offers;
  return std::ranges::find_if(offers, [&](const StandingOffer& offer) {
    return item != nullptr ? offer.item == item->id : letter == gold_letter && !offer.item;
  });
}

std::optional<Item> item_on_offer(const World& world, const Creature& giver, const Creature& taker,
                                  char letter) {
  for (OpenOffer& offer : open_offers(world, giver, taker.id)) {
    if (offer.letter == letter) return std::move(offer.item);
  }
  return std::nullopt;
}

}  // namespace

// A gift never slows a friend down or makes them a thief, since heroes do not harm each other.
CheckResult check(const ActionContext& context, Give give) {
  if (const CheckResult refusal = check_can_part_with(context.hero, give.letter, give.count))
    return refusal;
  const Creature* taker = context.level.creature_at(context.hero.position + give.direction);
  if (taker == nullptr || !taker->is_hero()) return Refusal::no_friend_there;
  if (!can_affect(context.level, context.hero, *taker)) return Refusal::friend_swallowed;
  if (give.letter == gold_letter) return {};
  const Item& item = *find_item(context.hero, give.letter);
  if (item.bound_to) return Refusal::bound;
  if (item.tag && !is_among_stock(context.world, context.level, taker->position, *item.tag))
    return Refusal::unpaid_gift;
  const int weight = (give.count == 0 ? item.count : give.count) * weight_of(item);
  if (!has_room_for(*taker, item)) return Refusal::friends_pack_full;
  const bool fits =
      encumbrance_of(*taker, weight) == encumbrance_of(*taker) && !is_harmful_to_carry(item);
  return fits ? CheckResult() : Refusal::friend_cannot_carry;
}

CheckResult check(const ActionContext& context, const OfferTo& offer) {
  const Creature& hero = context.hero;
  if (hero.is_dead()) return Refusal::game_over;
  if (offer.name.empty())
    return find_offer(hero, offer.letter) == hero.as_hero().offers.end() ? Refusal::no_such_offer
                                                                         : CheckResult();
  if (const CheckResult refusal = check_can_part_with(hero, offer.letter, offer.count))
    return refusal;
  if (const Item* item = find_item(hero, offer.letter)) {
    if (item->bound_to) return Refusal::bound;
    if (item->tag) return Refusal::unpaid_gift;
    if (item->in_use) return Refusal::already_in_use;
  }
  return check_friend_here(context, offer.name);
}

CheckResult check(const ActionContext& context, const Accept& accept) {
  if (const CheckResult refusal = check_friend_here(context, accept.name)) return refusal;
  const Creature& giver = *hero_in_play_named(context.world, accept.name);
  const std::optional<Item> item = item_on_offer(context.world, giver, context.hero, accept.letter);
  if (!item || item->tag || item->bound_to) return Refusal::no_such_offer;
  if (!can_affect(context.level, context.hero, giver)) return Refusal::friend_swallowed;
  if (accept.letter == gold_letter) return {};
  if (!has_room_for(context.hero, *item)) return Refusal::pack_full;
  return encumbrance_of(context.hero, item->count * weight_of(*item)) == Encumbrance::overloaded
             ? Refusal::too_heavy
             : CheckResult();
}

void perform(const RuleContext& context, Creature& hero, Give give) {
  Creature* taker = context.level.creature_at(hero.position + give.direction);
  ensure(taker != nullptr, "a gift to nobody");
  Item item = part_with(context.world, hero, give.letter, give.count);
  context.emit_fact(Fact::gave, hero, *taker, describe(context.world, item));
  receive(context, *taker, std::move(item));
}

void perform(const RuleContext& context, Creature& hero, const OfferTo& offer) {
  std::vector<StandingOffer>& offers = hero.as_hero().offers;
  if (const auto old = find_offer(hero, offer.letter); old != offers.end()) {
    if (offer.name.empty())
      context.emit_fact(Fact::withdrew_offer, hero, context.world.hero(old->to));
    offers.erase(old);
  }
  if (offer.name.empty()) return;
  const Creature& taker = friend_named(context.world, offer.name);
  const Item* item = find_item(hero, offer.letter);
  offers.push_back(
      {item != nullptr ? std::optional(item->id) : std::nullopt, taker.id, offer.count});
  if (const std::optional<Item> shown = item_on_offer(context.world, hero, taker, offer.letter))
    context.emit_fact(Fact::made_offer, hero, taker, describe(context.world, *shown));
}

void perform(const RuleContext& context, Creature& hero, const Accept& accept) {
  Creature& giver = friend_named(context.world, accept.name);
  const int count = item_on_offer(context.world, giver, hero, accept.letter).value_or(Item{}).count;
  giver.as_hero().offers.erase(find_offer(giver, accept.letter));
  giver.as_hero().is_visitor = false;
  Item item = part_with(context.world, giver, accept.letter, count);
  update_sight(context.level, giver);
  context.emit_fact(Fact::accepted, hero, giver, describe(context.world, item));
  receive(context, hero, std::move(item));
}

}  // namespace warren::game::actions
