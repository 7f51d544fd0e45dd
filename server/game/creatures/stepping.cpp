#include "game/creatures/stepping.hpp"

#include "game/dungeon/doors.hpp"
#include "game/primitives/placement.hpp"
#include "game/dungeon/traps.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/primitives/sight.hpp"
#include "game/dungeon/places.hpp"
#include "game/creatures/tails.hpp"

namespace warren {
namespace {

void put_at(const Stage& stage, Creature& creature, Point square) {
  break_grips(stage, creature);
  if (creature.is_hero()) {
    const Place place = stage.level.place_at(creature.position);
    creature.position = square;
    look_around(stage.level, creature);
    if (stage.level.place_at(square) != place) describe_place(stage, creature);
    return;
  }
  const bool dives_on =
      creature.is_under(Cover::submerged) && stage.level.terrain(square) == Terrain::water;
  if (creature.is_concealed() && !dives_on) drop_disguise(stage.level, creature);
  creature.position = square;
  creature.as_monster().has_fought_here = false;
  stage.level.sight_is_stale |= glows(creature);
}

}  // namespace

bool can_stand_on(const Level& level, const Creature& creature, Point square) {
  const Terrain terrain = level.terrain(square);
  if (is_shut(terrain)) return !creature.is_hero() && creature.has(Trait::flows);
  if (!is_liquid(terrain)) return is_ground(terrain);
  if (creature.has(Trait::flies) || creature.has(Trait::clings)) return true;
  return terrain == Terrain::water && (creature.has(Trait::swims) || creature.has(Trait::aquatic));
}

Point square_to_return_to(const Level& level, const Creature& creature) {
  const Point square = creature.position;
  // Stepping out does not save a pet that was about to sink.
  const bool will_do = can_stand_on(level, creature, square) ||
                       (!creature.is_hero() && is_liquid(level.terrain(square)));
  return will_do && level.creature_at(square) == nullptr
             ? square
             : nearest_free_square_in_shop(level, square);
}

void step_to(const Stage& stage, Creature& creature, Point square) {
  if (is_shut(stage.level.terrain(square)) && !can_stand_on(stage.level, creature, square)) {
    return try_door(stage, creature, square);
  }
  if (!creature.is_hero()) drag_tail(stage, creature);
  put_at(stage, creature, square);
  spring_trap(stage, creature);
}

void displace(const Stage& stage, Creature& creature, Point square) {
  if (!creature.is_hero()) coil_up(creature);
  put_at(stage, creature, square);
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
  if (stage.is_gone(creature) || can_stand_on(stage.level, creature, creature.position)) return;
  if (is_liquid(stage.level.terrain(creature.position))) {
    if (!creature.is_hero()) return;
    stage.note(Fact::climbed_ashore, creature);
  }
  displace_near(stage, creature, creature.position);
}

}  // namespace warren
