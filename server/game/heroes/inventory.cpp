// Getting items into the pack and out of it: picking up, dropping and throwing.
#include <fmt/core.h>

#include "game/combat/missiles.hpp"
#include "game/heroes/altars.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/items/creation.hpp"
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

CheckResult check_can_part_with(const Creature& hero, char letter, int count) {
  if (letter != gold_letter) return check_can_release(hero, letter, count);
  return hero.gold == 0 || count < 0 || count > hero.gold ? Refusal::too_little_gold
                                                          : CheckResult();
}

Item part_with(World& world, Creature& hero, char letter, int count) {
  if (letter != gold_letter) return take_from_pack(world, hero, letter, count);
  const int gold = count == 0 ? hero.gold : count;
  hero.gold -= gold;
  return make_gold(world, gold);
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
  return check_can_part_with(context.hero, drop.letter, drop.count);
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
  Item item = part_with(context.world, hero, drop.letter, drop.count);
  context.emit_fact(Fact::dropped, hero, describe(context.world, item));
  drop_item(context, hero.position, std::move(item));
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
