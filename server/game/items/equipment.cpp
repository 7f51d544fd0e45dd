#include "game/items/equipment.hpp"

#include <fmt/core.h>

namespace warren {

const Item* in_use(const Creature& creature, Slot slot) {
  for (const Item& item : creature.pack) {
    if (item.in_use && item.kind->slot == slot) return &item;
  }
  return nullptr;
}

int armour_class(const Creature& creature) {
  const Item* armour = in_use(creature, Slot::armour);
  if (armour == nullptr) return creature.stats.armour_class;
  return armour->kind->armour_class - armour->enchantment;
}

const std::vector<Attack>& attacks_of(const Creature& creature) {
  const Item* weapon = in_use(creature, Slot::weapon);
  return weapon != nullptr ? weapon->kind->attacks : creature.stats.attacks;
}

std::string describe(const Item& item) {
  const char* const use = item.kind->slot == Slot::weapon ? " (wielded)" : " (worn)";
  return fmt::format("{:+} {}{}", item.enchantment, item.kind->name, item.in_use ? use : "");
}

}  // namespace warren
