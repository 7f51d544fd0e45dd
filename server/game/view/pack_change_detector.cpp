#include "game/view/pack_change_detector.hpp"

#include <utility>

#include "game/primitives/item_knowledge.hpp"

namespace warren::game {

bool PackChangeDetector::has_changed(const World& world, const Creature& hero) {
  if (hero.is_dead() || world.won) {  // The pack may be revealed at any time.
    previous_.reset();
    return true;
  }
  bool has_changed = !previous_ || previous_->size() != hero.pack.size();
  if (has_changed) previous_.emplace(hero.pack.size());
  has_changed |= std::exchange(strength_, hero.stats.strength) != hero.stats.strength;
  for (std::size_t index = 0; index < hero.pack.size(); ++index) {
    static const Discovery none;
    const Item& item = hero.pack[index];
    const Discovery* found = discovery_of(world, *item.kind);
    const Discovery& discovery = found != nullptr ? *found : none;
    auto& [old_item, old_discovery] = (*previous_)[index];
    old_item.turns_in_use = item.turns_in_use;  // Changes every turn, but is never shown.
    // A coating is described by its potion's name, which may have been learnt meanwhile.
    if (old_item == item && old_discovery == discovery && !item.coating) continue;
    old_item = item;
    old_discovery = discovery;
    has_changed = true;
  }
  return has_changed;
}

}  // namespace warren::game
