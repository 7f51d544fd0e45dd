// Detects changes to a hero's pack. Describing a pack costs more than all the rest of a view, so
// this keeps a 64-bit hash of the data that the descriptions are made from.
#pragma once

#include <cstdint>
#include <optional>

#include "game/state/world.hpp"

namespace warren::game {

class PackChangeDetector {
 public:
  // True if pack_of() may return something other than it would have at the previous call.
  [[nodiscard]] bool has_changed(const World& world, const Creature& hero);

 private:
  std::optional<std::uint64_t> previous_;
};

}  // namespace warren::game
