#include "game/items/pack.hpp"

#include "core/errors.hpp"

namespace warren::game {

const Item* find_item(const Creature& creature, char letter) {
  const auto found = std::ranges::find(creature.pack, letter, &Item::letter);
  return found == creature.pack.end() ? nullptr : &*found;
}

Item& item_at(Creature& creature, char letter) {
  const auto found = std::ranges::find(creature.pack, letter, &Item::letter);
  ensure(found != creature.pack.end(), "no item has that letter");
  return *found;
}

// Stackable items are appraised from the start, so two stacks that stay apart reveal no secret.
bool can_stack(const Item& a, const Item& b) {
  return a.kind == b.kind && a.kind->stack && a.enchantment == b.enchantment &&
         a.blessing == b.blessing && a.bound_to == b.bound_to && a.name == b.name &&
         a.tag == b.tag && a.coating == b.coating;
}

bool has_room_for(const Creature& creature, const Item& item) {
  return creature.pack.size() < pack_letters ||
         std::ranges::any_of(creature.pack, [&](const Item& own) { return can_stack(own, item); });
}

Item& add_to_pack(Creature& creature, Item item) {
  ensure(has_room_for(creature, item), "a pack overflowed");
  for (Item& own : creature.pack) {
    if (!can_stack(own, item)) continue;
    own.count += item.count;
    return own;
  }
  if (item.letter == 0 || find_item(creature, item.letter) != nullptr) {
    item.letter = 'a';
    while (find_item(creature, item.letter) != nullptr) ++item.letter;
  }
  item.was_thrown = false;
  item.was_carried = creature.is_hero();
  return creature.pack.emplace_back(std::move(item));
}

Item take_from_pack(World& world, Creature& creature, char letter, int count) {
  Item& stack = item_at(creature, letter);
  Item taken = stack;
  taken.in_use = false;
  if (count == 0 || count == stack.count) {
    std::erase_if(creature.pack, [&](const Item& item) { return item.id == taken.id; });
  } else {
    stack.count -= count;
    taken.count = count;
    taken.id = world.new_item_id();
  }
  return taken;
}

void use_up(const RuleContext& context, const Item& item) {
  context.emit(UsedUp{item.kind, item.count});
}

bool has_relic(const World& world, const Creature& creature) {
  return std::ranges::find(creature.pack, world.content->relic, &Item::kind) != creature.pack.end();
}

}  // namespace warren::game
