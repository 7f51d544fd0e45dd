// The field of view: a hero sees the squares within their own light, and lit ones in a clear line.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Renews a hero's sight, and adds it to the party's map. For whenever they move or their eyes or
// light change.
void update_sight(Level& level, Creature& hero);
// When the level itself changes, sight is only marked as stale. It is renewed here, before the next
// monster acts and before anybody is shown anything, so many changes cost one look.
void refresh_sight(Level& level);

// A monster that lights up the squares around it.
[[nodiscard]] bool glows(const Creature& creature);

[[nodiscard]] inline bool sees(const Creature& hero, Point square) {
  return hero.as_hero().sight[index_of(square)];
}

// With their own eyes.
[[nodiscard]] bool sees_creature(const Creature& hero, const Creature& other);

[[nodiscard]] bool party_sees(const Level& level, Point square);

// By any sense of any hero on the level. The party always knows where its own heroes are.
[[nodiscard]] bool party_perceives(const Level& level, const Creature& creature);

// The same of one of its squares, since a worm may be only partly in sight.
[[nodiscard]] bool party_perceives_at(const Level& level, const Creature& creature, Point square);
[[nodiscard]] bool party_senses_monsters(const Level& level);

}  // namespace warren::game
