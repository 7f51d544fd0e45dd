// Tame monsters, which keep by their owner and fight on the party's side, and their leashes.
#pragma once

#include "game/stage.hpp"

namespace warren {

void adopt(const Stage& stage, const Creature& owner, Creature& monster);

void pet_acts(const Stage& stage, Creature& pet);

// An awake monster of the other side next to this one, or null.
[[nodiscard]] Creature* adjacent_rival(const Stage& stage, const Creature& monster);

// A hero can lead a pet for each leash that they carry, and two at most.
void tie_or_untie(const Stage& stage, const Creature& hero, Creature& pet);

// After a hero has acted: a leash over 3 squares long drags its pet along, and over 5 it slips.
void mind_leashes(const Stage& stage, const Creature& hero);

// A hero's pets leave the map with them, and come back to their old places in the chain.
void put_pets_aside(World& world, Level& level, CreatureId owner);
void bring_pets_back(World& world, Level& level, CreatureId owner);

}  // namespace warren
