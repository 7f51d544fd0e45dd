// Detects changes to a hero's pack. Describing a pack costs more than all the rest of a view, so
// this keeps a copy of the data that the descriptions are made from.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

class PackChangeDetector {
 public:
  // True if pack_of() may return something other than it would have at the previous call.
  [[nodiscard]] bool has_changed(const World& world, const Creature& hero);

  void list_hot_memory(PrefetchList& list) const {
    if (previous_) list.add_elements(*previous_);
  }

 private:
  std::optional<std::vector<std::pair<Item, Discovery>>> previous_;
  Strength strength_;  // It adds to the damage that is given for each missile.
};

}  // namespace warren::game
