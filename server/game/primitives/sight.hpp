// The field of view: a hero sees the squares within their own light, and lit ones in a clear line.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Recomputes what a hero sees, and adds it to the party's map. Call it whenever the hero moves, or
// their eyesight or light changes.
void update_sight(Level& level, Creature& hero);
// Recomputes the sight of every hero if Level::sight_is_stale is set. A change to the level only
// sets that flag, so that many changes cost one recomputation. It is called before the next monster
// acts and before any player is shown anything.
void refresh_sight(Level& level);

// Whether a creature is a monster that lights up the squares around it.
[[nodiscard]] bool glows(const Creature& creature);

[[nodiscard]] inline bool sees(const Creature& hero, Point square) {
  return hero.as_hero().sight[index_of(square)];
}

// Whether a hero sees a creature with their own eyes. Sensing monsters does not count.
[[nodiscard]] bool sees_creature(const Creature& hero, const Creature& other);

[[nodiscard]] bool party_sees(const Level& level, Point square);

// Whether any hero on the level sees or senses a creature. Always true of a hero.
[[nodiscard]] bool party_perceives(const Level& level, const Creature& creature);

// Like party_perceives(), but for one of a creature's squares, since a worm may be partly in sight.
[[nodiscard]] bool party_perceives_at(const Level& level, const Creature& creature, Point square);
[[nodiscard]] bool party_senses_monsters(const Level& level);

// Returns the creature on a square, or null if the party does not know of one there. A check must
// ask this and not the level, since a refusal costs no time and would reveal a hidden monster.
[[nodiscard]] const Creature* known_occupant(const Level& level, Point square);

}  // namespace warren::game
