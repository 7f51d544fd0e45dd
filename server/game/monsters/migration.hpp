// Monsters between levels: those that follow a hero, and those that fall by themselves.
#pragma once

#include <vector>

#include "game/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// Takes off the level those that follow a hero who leaves from this square.
std::vector<Creature> take_followers(Level& level, Point square);
void land_follower(World& world, Level& level, Creature follower, Creature& hero, Events& events);

// The monster joins the world's migrants, bound for the next level down.
void send_below(World& world, Level& level, CreatureId monster);
// Those bound for this level appear, now that a hero has entered it.
void receive_migrants(World& world, Level& level, const Creature& hero);

}  // namespace warren
