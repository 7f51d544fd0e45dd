#include "game/dungeon/stepping.hpp"

#include "game/perception/sight.hpp"

namespace warren {
namespace {

void open_door(Level& level, Point square) {
  level.squares[square].terrain = Terrain::open_door;
  for (const CreatureId hero : level.heroes) look_around(level, level.creature(hero));
}

void spring_trap(Level& level, const Creature& creature) {
  const auto trap = level.trap_doors.find(creature.position);
  if (trap == level.trap_doors.end() || creature.has(Trait::flies)) return;
  if (party_sees(level, creature.position)) trap->second.known = true;
  level.flag_to_leave(creature.id, Exit::trap_door);
}

}  // namespace

void step_to(Level& level, Creature& creature, Point square) {
  if (level.terrain(square) == Terrain::closed_door) {
    open_door(level, square);
    return;
  }
  creature.position = square;
  if (creature.is_hero()) look_around(level, creature);
  spring_trap(level, creature);
}

}  // namespace warren
