#include "game/dungeon/stepping.hpp"

#include "game/dungeon/doors.hpp"
#include "game/dungeon/placement.hpp"
#include "game/dungeon/traps.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

void put_at(Level& level, Creature& creature, Point square) {
  creature.position = square;
  if (creature.is_hero()) {
    look_around(level, creature);
  } else {
    creature.as_monster().has_fought_here = false;
  }
}

}  // namespace

bool can_stand_on(const Level& level, const Creature& creature, Point square) {
  const Terrain terrain = level.terrain(square);
  if (terrain != Terrain::water) return is_ground(terrain);
  return creature.has(Trait::flies) || creature.has(Trait::swims);
}

Point square_to_return_to(const Level& level, const Creature& creature) {
  const Point square = creature.position;
  const bool will_do =
      can_stand_on(level, creature, square) && level.creature_at(square) == nullptr;
  return will_do ? square : nearest_free_square(level, square);
}

void step_to(const Stage& stage, Creature& creature, Point square) {
  if (is_shut(stage.level.terrain(square))) return try_door(stage, creature, square);
  put_at(stage.level, creature, square);
  spring_trap(stage, creature);
}

void displace(const Stage& stage, Creature& creature, Point square) {
  put_at(stage.level, creature, square);
  creature.conditions.turns_left.erase(Trait::trapped);
  stage.alarm(creature, Alarm::displaced);
}

void displace_near(const Stage& stage, Creature& creature, std::optional<Point> square) {
  const Level& level = stage.level;
  if (!has_free_square(level)) return;
  displace(stage, creature,
           square ? nearest_free_square(level, *square) : random_free_square(level, stage.rng()));
}

void find_footing(const Stage& stage, Creature& creature) {
  if (stage.level.terrain(creature.position) != Terrain::water || stage.is_gone(creature) ||
      can_stand_on(stage.level, creature, creature.position)) {
    return;
  }
  stage.note(Fact::climbed_ashore, creature);
  displace_near(stage, creature, creature.position);
}

}  // namespace warren
