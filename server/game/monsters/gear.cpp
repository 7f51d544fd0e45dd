#include "game/monsters/gear.hpp"

#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/equipment.hpp"

namespace warren::game {
namespace {

constexpr std::size_t max_stacks_collected = 8;

bool is_wearable(const ItemKind& kind) {
  return kind.slot != Slot::none && kind.slot != Slot::weapon;
}

bool can_use(const Creature& monster, const ItemKind& kind) {
  return monster.has(is_wearable(kind) ? Trait::wears : Trait::wields);
}

int gear_score(const Item* item) {
  if (item == nullptr) return 0;
  int score = 2 * (item->kind->armour + item->enchantment) + (item->kind->traits.empty() ? 0 : 3);
  for (const Attack& attack : item->kind->attacks) score += attack.damage.twice_the_mean();
  return score;
}

template <class Predicate>
const Item* best_upgrade(const Creature& monster, Predicate matches) {
  const Item* best = nullptr;
  for (const Item& item : monster.pack) {
    const Slot slot = item.kind->slot;
    if (!matches(*item.kind) || !can_use(monster, *item.kind) || !can_change(monster, slot))
      continue;
    if (gear_score(&item) > std::max(gear_score(in_use(monster, slot)), gear_score(best)))
      best = &item;
  }
  return best;
}

void give_if_room(Creature& monster, Item item) {
  if (has_room_for(monster, item)) add_to_pack(monster, std::move(item));
}

}  // namespace

void give_starting_gear(World& world, Creature& monster, Rng& rng) {
  const Species& species = monster.species();
  for (KitItem kit_item : species.kit) {
    kit_item.known = false;
    if (rng.percent(kit_item.percent)) give_if_room(monster, make_kit_item(world, kit_item, rng));
  }
  if (rng.percent(species.carry_percent)) {
    if (auto item = make_loot(world, rng)) give_if_room(monster, std::move(*item));
  }
  if (monster.has(Trait::greedy)) monster.gold = roll_gold(monster.level_id.depth, rng);
  while (const Item* armour = better_armour(monster))
    equip_item(monster, item_at(monster, armour->letter));
}

bool wants_to_pick_up(const World& world, const Creature& monster, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (kind.family == Family::gold) return monster.has(Trait::greedy);
  if (item.tag || item.bound_to || kind.scares || &kind == world.content->relic ||
      monster.pack.size() >= max_stacks_collected) {
    return false;
  }
  if (kind.family == Family::weapon || is_wearable(kind)) return can_use(monster, kind);
  return monster.has(Trait::uses_magic) &&
         (kind.family == Family::potion || kind.family == Family::scroll ||
          kind.family == Family::wand);
}

const Item* better_weapon(const Creature& monster) {
  return best_upgrade(
      monster, [](const ItemKind& kind) { return kind.slot == Slot::weapon && !kind.stack; });
}

const Item* better_armour(const Creature& monster) { return best_upgrade(monster, is_wearable); }

bool can_change(const Creature& monster, Slot slot) {
  const Item* used = in_use(monster, slot);
  return used == nullptr || !used->is_stuck();
}

void equip_item(Creature& monster, Item& item) {
  if (Item* old = in_use(monster, item.kind->slot)) old->in_use = false;
  item.in_use = true;
}

void unequip_unusable_gear(Creature& monster) {
  for (Item& item : monster.pack) item.in_use = item.in_use && can_use(monster, *item.kind);
  monster.as_monster().must_review_gear = true;
}

}  // namespace warren::game
