#include "game/primitives/equipment.hpp"

#include "game/primitives/strength.hpp"

namespace warren::game {
namespace {

auto find_in_use(auto& pack, Slot slot) -> decltype(pack.data()) {
  for (auto& item : pack) {
    if (item.in_use && item.kind->slot == slot) return &item;
  }
  return nullptr;
}

}  // namespace

const Item* in_use(const Creature& creature, Slot slot) { return find_in_use(creature.pack, slot); }
Item* in_use(Creature& creature, Slot slot) { return find_in_use(creature.pack, slot); }

int enchantment_bonus(const Creature& creature, Improves what) {
  int total = 0;
  for (const Item& item : creature.pack) {
    if (item.kind->improves == what && item.is_working()) total += item.enchantment;
  }
  return total;
}

int armour_class(const Creature& creature) {
  int points = enchantment_bonus(creature, Improves::armour);
  if (creature.is_hero()) points += creature.as_hero().protection;
  for (const Item& item : creature.pack) {
    if (item.in_use && item.kind->family == Family::armour) {
      points += item.kind->armour + item.enchantment;
    }
  }
  return creature.stats.armour_class - points;
}

Strength strength_of(const Creature& creature) {
  return shift_strength(creature.stats.strength, enchantment_bonus(creature, Improves::strength));
}

const std::vector<Attack>& attacks_of(const Creature& creature) {
  const Item* weapon = in_use(creature, Slot::weapon);
  return weapon != nullptr && creature.is_hero() ? weapon->kind->attacks : creature.stats.attacks;
}

int weight_of(const Item& item) {
  return item.kind->weight * (item.remains ? std::min(item.remains->species->level, 20) : 1);
}

int burden_of(const Creature& creature) {
  int burden = 0;
  for (const Item& item : creature.pack) burden += item.count * weight_of(item);
  return burden;
}

int capacity_of(const Creature& creature) {
  constexpr int constitution = 12;
  const Strength strength = strength_of(creature);
  const int points = strength.whole + (strength.percentile + 32) / 33;
  return std::min(1'000, 25 * (points + constitution) + 50);
}

Encumbrance encumbrance_of(const Creature& creature, int extra_weight) {
  const int capacity = capacity_of(creature);
  const int excess = burden_of(creature) + extra_weight - capacity;
  if (excess <= 0) return Encumbrance::light;
  return static_cast<Encumbrance>(
      std::min(2 * excess / capacity + 1, static_cast<int>(Encumbrance::overloaded)));
}

const Item* digging_tool_of(const Creature& creature) {
  const auto pick = std::ranges::find_if(creature.pack, [](const Item& item) {
    return item.kind->slot == Slot::weapon && has_effect(item.kind->use.effects, "dig");
  });
  return pick == creature.pack.end() ? nullptr : &*pick;
}

}  // namespace warren::game
