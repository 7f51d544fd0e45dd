// Wielding, wearing and taking off.
#include "game/heroes/handlers.hpp"
#include "game/items/discoveries.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/item_knowledge.hpp"

namespace warren::deeds {
namespace {

constexpr int ring_fingers = 2;

// What has to come off for an item to go on.
bool is_in_the_way(const Item& worn, const Item& item) {
  const auto fills_both_hands = [](const Item& weapon, const Item& shield) {
    return weapon.kind->two_handed && shield.kind->slot == Slot::shield;
  };
  const bool shares_slot = worn.kind->slot == item.kind->slot && item.kind->slot != Slot::ring;
  return worn.in_use &&
         (shares_slot || fills_both_hands(worn, item) || fills_both_hands(item, worn));
}

void put_away(const Stage& stage, const Creature& hero, Item& item) {
  item.in_use = false;
  stage.note(item.kind->slot == Slot::weapon ? Fact::put_away : Fact::took_off, hero,
             short_name(stage.world, item));
}

// Some powers are felt as soon as they come, and some enchantments show in the hero's numbers.
void put_on(const Stage& stage, const Creature& hero, Item& item) {
  const ItemKind& kind = *item.kind;
  const std::size_t first_event = stage.events.size();
  for (const Trait trait : kind.traits.list()) {
    if (!hero.has(trait)) stage.emit(ConditionChanged{actor(stage.level, hero), trait, true});
  }
  item.in_use = true;
  discover_if_noticed(stage, hero, kind, first_event);
  const bool shows = kind.improves == Improves::armour || kind.improves == Improves::strength;
  if (shows && !is_fully_known(stage.world, item)) learn_all_about(stage, hero, item);
}

}  // namespace

Verdict check(const Asker& asker, Equip equip) {
  const std::vector<Item>& pack = asker.hero.pack;
  const Item* item = find_item(asker.hero, equip.letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (item->kind->slot == Slot::none) return Refusal::cannot_equip;
  if (item->in_use) return Refusal::already_in_use;
  const auto rings = std::ranges::count_if(
      pack, [](const Item& worn) { return worn.in_use && worn.kind->slot == Slot::ring; });
  if (item->kind->slot == Slot::ring && rings >= ring_fingers) return Refusal::no_free_finger;
  const bool is_barred = std::ranges::any_of(
      pack, [&](const Item& worn) { return is_in_the_way(worn, *item) && worn.is_stuck(); });
  return is_barred ? Refusal::cursed : Verdict();
}

Verdict check(const Asker& asker, Unequip unequip) {
  const Item* item = find_item(asker.hero, unequip.letter);
  if (item == nullptr) return Refusal::no_such_item;
  if (!item->in_use) return Refusal::not_in_use;
  return item->is_stuck() ? Refusal::cursed : Verdict();
}

// A curse shows itself at once, so a later refusal to let go gives nothing away.
void perform(const Stage& stage, Creature& hero, Equip equip) {
  Item& item = item_at(hero, equip.letter);
  for (Item& worn : hero.pack) {
    if (is_in_the_way(worn, item)) put_away(stage, hero, worn);
  }
  item.blessing_known = true;
  item.appraised = item.appraised || item.kind->family == Family::armour;
  stage.note(item.kind->slot == Slot::weapon ? Fact::wielded : Fact::put_on, hero,
             describe(stage.world, item));
  put_on(stage, hero, item);
  if (item.is_cursed()) {
    stage.note(Fact::item_stuck, hero);
    stage.alarm(hero, Alarm::ailing);
  }
  look_around(stage.level, hero);
}

void perform(const Stage& stage, Creature& hero, Unequip unequip) {
  put_away(stage, hero, item_at(hero, unequip.letter));
  look_around(stage.level, hero);
}

}  // namespace warren::deeds
