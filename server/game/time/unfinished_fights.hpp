// Keeps a hero from gaining anything by leaving a fight and coming back to it.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Makes the monsters that are engaged with a hero who is stepping out wait for their return. An
// official does not wait, since a friend could then rob them unanswered.
void hold_fight_for(Level& level, const Creature& hero);
void release_fight_of(Level& level, CreatureId hero);

// A waiting monster that is engaged with a hero on the map waits no longer, and any monster heals
// for the turns that a hero whom it now faces has spent elsewhere.
void resume_fights(Level& level);

// Fully heals the monsters that a hero who is coming back to life had fought, except those that a
// friend is fighting now. Otherwise a party could wear down any boss by dying at it.
void heal_foes_of(World& world, CreatureId hero);

}  // namespace warren::game
