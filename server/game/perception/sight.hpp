// The field of view: a hero sees the squares within their own light, and lit ones in a clear line.
#pragma once

#include "game/state/level.hpp"

namespace warren {

// Renews a hero's sight, and adds it to the party's map. For whenever they move or their eyes or
// light change.
void look_around(Level& level, Creature& hero);
// For whenever the level itself changes.
void everybody_looks_around(Level& level);

[[nodiscard]] inline bool sees(const Creature& hero, Point square) {
  return hero.as_hero().sight[index_of(square)];
}

// With their own eyes.
[[nodiscard]] bool sees_creature(const Creature& hero, const Creature& other);

[[nodiscard]] bool party_sees(const Level& level, Point square);

// By any sense of any hero on the level. The party always knows where its own heroes are.
[[nodiscard]] bool party_perceives(const Level& level, const Creature& creature);

}  // namespace warren
