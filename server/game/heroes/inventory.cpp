// Getting items into the pack and out of it: picking up, dropping, handing over and throwing.
#include <fmt/core.h>

#include "core/errors.hpp"
#include "game/combat/missiles.hpp"
#include "game/heroes/altars.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::actions {
namespace {

// Unpaid goods go on the hero's bill as they are picked up, and the debtor decides which stack they
// can join.
bool has_room_to_pick_up(const Creature& hero, Item item) {
  if (item.tag) item.tag->debtor = hero.id;
  return has_room_for(hero, item);
}

CheckResult check_can_pick_up(const Creature& hero, const Item& item) {
  if (item.kind->family == Family::gold) return {};
  if (item.bound_to && item.bound_to != hero.id) return Refusal::bound;
  if (!has_room_to_pick_up(hero, item)) return Refusal::pack_full;
  const bool overloads =
      encumbrance_of(hero, item.count * weight_of(item)) == Encumbrance::overloaded;
  return overloads ? Refusal::too_heavy : CheckResult();
}

// True if merely carrying the item does harm.
bool is_harmful_to_carry(const Item& item) {
  return item.kind->slot == Slot::none && std::ranges::any_of(harmful_traits, [&](Trait trait) {
           return item.kind->traits.contains(trait);
         });
}

void pick_up_item(const RuleContext& context, Creature& hero, std::size_t index) {
  World& world = context.world;
  Item item = take_from_pile(context.level, hero.position, index);
  put_on_bill(context, hero, item);
  const std::string what = describe(world, item);
  if (item.kind->family == Family::gold) {
    hero.gold += std::min(item.count, max_gold - hero.gold);
    context.emit_fact(Fact::picked_up, hero, what);
    use_up(context, item);
  } else if (item.kind->scares && item.was_carried) {
    context.emit_fact(Fact::crumbled, hero, what);
    discover(context, hero, *item.kind);
    use_up(context, item);
  } else {
    const Item& stack = add_to_pack(hero, std::move(item));
    if (stack.kind == world.content->relic)
      return context.emit_fact(is_won_by_taking_relic(world) ? Fact::won_relic : Fact::took_relic,
                               hero, what);
    context.emit_fact(Fact::picked_up, hero, fmt::format("{} ({})", what, stack.letter));
  }
}

template <class Wanted>
void pick_up_all(const RuleContext& context, Creature& hero, Wanted is_wanted) {
  for (std::size_t index = pile_at(context.level, hero.position).size(); index-- > 0;) {
    const Item& item = pile_at(context.level, hero.position)[index];
    if (is_wanted(item) && !check_can_pick_up(hero, item)) pick_up_item(context, hero, index);
  }
}

CheckResult check_shot(const Creature& hero, const Aim& aim) {
  return aimed_square(hero.position, aim) == hero.position ? Refusal::needs_aim : CheckResult();
}

}  // namespace

CheckResult check_can_release(const Creature& hero, char letter, int count) {
  const Item* item = find_item(hero, letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (count < 0 || count > item->count) return Refusal::too_few;
  return item->is_stuck() ? Refusal::cursed : CheckResult();
}

CheckResult check(const ActionContext& context, PickUp pick) {
  const std::span<const Item> pile = pile_at(context.level, context.hero.position);
  if (pile.empty()) return Refusal::nothing_here;
  if (pick.letter) {
    const int index = *pick.letter - 'a';
    if (index < 0 || *pick.letter > 'z' || index >= std::ssize(pile)) return Refusal::no_such_item;
    return check_can_pick_up(context.hero, pile[index]);
  }
  const auto is_refused = [&](const Item& item) {
    return check_can_pick_up(context.hero, item).has_value();
  };
  return std::ranges::all_of(pile, is_refused) ? check_can_pick_up(context.hero, pile.back())
                                               : CheckResult();
}

CheckResult check(const ActionContext& context, Drop drop) {
  return check_can_release(context.hero, drop.letter, drop.count);
}

// A gift never slows a friend down or makes them a thief, since heroes do not harm each other.
CheckResult check(const ActionContext& context, Give give) {
  if (const CheckResult refusal = check_can_release(context.hero, give.letter, give.count))
    return refusal;
  const Creature* taker = context.level.creature_at(context.hero.position + give.direction);
  if (taker == nullptr || !taker->is_hero()) return Refusal::no_friend_there;
  if (!can_affect(context.level, context.hero, *taker)) return Refusal::friend_swallowed;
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

CheckResult check(const ActionContext& context, Throw throwing) {
  if (const CheckResult refusal = check_can_release(context.hero, throwing.letter, 1))
    return refusal;
  return check_shot(context.hero, throwing.aim);
}

CheckResult check(const ActionContext& context, Fire fire) {
  return best_missile(context.hero) == nullptr ? Refusal::nothing_to_fire
                                               : check_shot(context.hero, fire.aim);
}

void perform(const RuleContext& context, Creature& hero, PickUp pick) {
  if (pick.letter) return pick_up_item(context, hero, *pick.letter - 'a');
  pick_up_all(context, hero, [](const Item&) { return true; });
  const std::span<const Item> rest = pile_at(context.level, hero.position);
  if (const CheckResult why = rest.empty() ? CheckResult() : check_can_pick_up(hero, rest.back())) {
    context.emit_fact(Fact::left_some, hero, *why);
  }
}

void perform(const RuleContext& context, Creature& hero, Drop drop) {
  Item item = take_from_pack(context.world, hero, drop.letter, drop.count);
  context.emit_fact(Fact::dropped, hero, describe(context.world, item));
  drop_item(context, hero.position, std::move(item));
}

void perform(const RuleContext& context, Creature& hero, Give give) {
  Creature* taker = context.level.creature_at(hero.position + give.direction);
  ensure(taker != nullptr, "a gift to nobody");
  Item item = take_from_pack(context.world, hero, give.letter, give.count);
  context.emit_fact(Fact::gave, hero, *taker, describe(context.world, item));
  add_to_pack(*taker, std::move(item));
  update_sight(context.level, *taker);
}

void perform(const RuleContext& context, Creature& hero, Throw throwing) {
  game::throw_missile(context, hero, take_from_pack(context.world, hero, throwing.letter, 1),
                      throwing.aim);
}

void perform(const RuleContext& context, Creature& hero, Fire fire) {
  if (const Item* missile = best_missile(hero)) {
    perform(context, hero, Throw{missile->letter, fire.aim});
  }
}

void handle_items_underfoot(const RuleContext& context, Creature& hero) {
  const Level& level = context.level;
  if (!senses_floor(level, hero)) return;
  if (level.terrain(hero.position) == Terrain::altar) {
    context.emit_fact(Fact::found_altar, hero, level.altar_god);
    show_blessings(context, hero);
  }
  if (is_able_to(level, hero, Capability::touch_floor)) {
    pick_up_all(context, hero, [&](const Item& item) {
      const bool is_light =
          encumbrance_of(hero, item.count * weight_of(item)) == encumbrance_of(hero);
      const bool runs_up_a_bill = item.tag && item.tag->debtor != hero.id;
      return item.kind->family == Family::gold || (item.was_thrown && is_light && !runs_up_a_bill);
    });
  }
  if (const auto pile = pile_at(level, hero.position); !pile.empty()) {
    context.emit_fact(Fact::stood_on, hero,
                      describe_pile(context.world, pile.back(), static_cast<int>(pile.size()) - 1));
  }
  if (const auto words = level.engravings.find(hero.position); words != level.engravings.end()) {
    context.emit_fact(Fact::read_engraving, hero, words->second);
  }
}

}  // namespace warren::game::actions
