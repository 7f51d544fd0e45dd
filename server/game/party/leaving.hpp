// Heroes who leave the party: by their own wish, by removal, or because the game is over.
#pragma once

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Removes a hero for good. The hero's items fall where they stood, even if the hero had stepped
// out.
void retire(World& world, const Retire& command, Events& events);

// Takes a hero off the map until reinstate(). All that is not bound to them falls where they stood.
void suspend(World& world, CreatureId id, Events& events);
void reinstate(World& world, CreatureId id, Events& events);

// Call after each command. Once the party has won, it ends the heroes who have no share in the win.
// Once no hero is standing, it ends all the rest.
void end_stragglers(World& world, Events& events);

}  // namespace warren::game
