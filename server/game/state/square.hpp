// One square of a level.
#pragma once

#include <optional>

#include "core/terrain.hpp"
#include "game/state/content.hpp"

namespace warren::game {

// A secret door is a wall, and a lock a closed door, to every rule but the one that finds it out.
struct Square {
  Terrain terrain = Terrain::rock;
  bool lit = false;
  bool hides_door = false;
  bool hides_lock = false;
  bool secluded = false;  // Nobody is put here at random, since it may lie behind a secret.
  SpecialRoom place = SpecialRoom::none;
  std::optional<Terrain> facade;  // What the mimic on it poses as.

  friend bool operator==(const Square&, const Square&) = default;
};

}  // namespace warren::game
