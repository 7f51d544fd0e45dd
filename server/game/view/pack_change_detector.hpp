// Wording a pack costs more than all the rest of a view. This keeps what the words come from.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

class PackChangeDetector {
 public:
  // Whether pack_of may give something else than it did at the last call.
  [[nodiscard]] bool has_changed(const World& world, const Creature& hero);

 private:
  std::optional<std::vector<std::pair<Item, Discovery>>> seen_;
};

}  // namespace warren::game
