// Wielding, wearing and taking off.
#include "game/heroes/handlers.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::actions {
namespace {

constexpr int ring_fingers = 2;

// True if `worn` has to come off before `item` can go on.
bool is_in_the_way(const Item& worn, const Item& item) {
  const auto fills_both_hands = [](const Item& weapon, const Item& shield) {
    return weapon.kind->two_handed && shield.kind->slot == Slot::shield;
  };
  const bool shares_slot = worn.kind->slot == item.kind->slot && item.kind->slot != Slot::ring;
  return worn.in_use &&
         (shares_slot || fills_both_hands(worn, item) || fills_both_hands(item, worn));
}

void put_away(const RuleContext& context, const Creature& hero, Item& item) {
  item.in_use = false;
  context.emit_fact(item.kind->slot == Slot::weapon ? Fact::put_away : Fact::took_off, hero,
                    short_name(context.world, item));
}

// Putting an item on may identify it: some traits are felt at once, and some enchantments show in
// the hero's statistics.
void put_on(const RuleContext& context, const Creature& hero, Item& item) {
  const ItemKind& kind = *item.kind;
  const std::size_t first_event = context.events.size();
  for (const Trait trait : kind.traits.list()) {
    if (!hero.has(trait))
      context.emit(ConditionChanged{snapshot_of(context.level, hero), trait, true});
  }
  item.in_use = true;
  discover_if_noticed(context, hero, kind, first_event);
  const bool shows = kind.improves == Improves::armour || kind.improves == Improves::strength;
  if (shows && !is_fully_known(context.world, item)) identify_and_announce(context, hero, item);
}

}  // namespace

CheckResult check(const ActionContext& context, Equip equip) {
  const std::vector<Item>& pack = context.hero.pack;
  const Item* item = find_item(context.hero, equip.letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (item->kind->slot == Slot::none) return Refusal::cannot_equip;
  if (item->in_use) return Refusal::already_in_use;
  const auto rings = std::ranges::count_if(
      pack, [](const Item& worn) { return worn.in_use && worn.kind->slot == Slot::ring; });
  if (item->kind->slot == Slot::ring && rings >= ring_fingers) return Refusal::no_free_finger;
  const bool is_blocked_by_curse = std::ranges::any_of(
      pack, [&](const Item& worn) { return is_in_the_way(worn, *item) && worn.is_stuck(); });
  return is_blocked_by_curse ? Refusal::cursed : CheckResult();
}

CheckResult check(const ActionContext& context, Unequip unequip) {
  const Item* item = find_item(context.hero, unequip.letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (!item->in_use) return Refusal::not_in_use;
  return item->is_stuck() ? Refusal::cursed : CheckResult();
}

// A curse is revealed at once, so a later refusal to take the item off gives nothing away.
void perform(const RuleContext& context, Creature& hero, Equip equip) {
  Item& item = item_at(hero, equip.letter);
  for (Item& worn : hero.pack) {
    if (is_in_the_way(worn, item)) put_away(context, hero, worn);
  }
  item.blessing_known = true;
  item.appraised = item.appraised || item.kind->family == Family::armour;
  context.emit_fact(item.kind->slot == Slot::weapon ? Fact::wielded : Fact::put_on, hero,
                    describe(context.world, item));
  put_on(context, hero, item);
  if (item.is_cursed()) {
    context.emit_fact(Fact::item_stuck, hero);
    context.emit_alarm(hero, Alarm::ailing);
  }
  update_sight(context.level, hero);
}

void perform(const RuleContext& context, Creature& hero, Unequip unequip) {
  put_away(context, hero, item_at(hero, unequip.letter));
  update_sight(context.level, hero);
}

}  // namespace warren::game::actions
