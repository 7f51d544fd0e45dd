// The field of view: a hero sees the squares beside them, and lit ones in a clear line.
#pragma once

#include "game/state/level.hpp"

namespace warren {

[[nodiscard]] Sight field_of_view(const Level& level, Point eye);

// Renews a hero's sight, and adds it to the party's map. For whenever they move or a door opens.
void look_around(Level& level, Creature& hero);

[[nodiscard]] inline bool sees(const Creature& hero, Point square) {
  return hero.as_hero().sight[index_of(square)];
}

[[nodiscard]] bool party_sees(const Level& level, Point square);

}  // namespace warren
