// One square of a level.
#pragma once

#include <optional>

#include "core/terrain.hpp"
#include "game/state/content.hpp"
#include "game/state/terrain_kinds.hpp"

namespace warren::game {

// Every rule treats a secret door as a wall, and an undiscovered lock as a plain closed door,
// except the rules that discover them.
struct Square {
  Terrain terrain = Terrain::rock;
  bool lit = false;
  bool hides_door = false;
  bool hides_lock = false;
  // No creature is placed here at random, since the square may lie behind a secret door.
  bool secluded = false;
  SpecialRoom place = SpecialRoom::none;
  std::optional<Terrain> facade;  // The terrain that a mimic on this square poses as.
  // Null for plain terrain. Under a facade, this too is only what the mimic poses as.
  const TerrainKind* kind = nullptr;

  [[nodiscard]] bool blocks_sight() const {
    return kind != nullptr ? kind->blocks_sight : !is_clear(facade.value_or(terrain));
  }
  friend bool operator==(const Square&, const Square&) = default;
};

}  // namespace warren::game
