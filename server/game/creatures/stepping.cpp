#include "game/creatures/stepping.hpp"

#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/tails.hpp"
#include "game/dungeon/doors.hpp"
#include "game/dungeon/places.hpp"
#include "game/dungeon/traps.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/exposure.hpp"

namespace warren::game {
namespace {

void put_at(const RuleContext& context, Creature& creature, Point square) {
  break_grips(context, creature);
  if (creature.is_hero()) {
    const Point from = creature.position;
    context.level.move(creature, square);
    update_sight(context.level, creature);
    if (context.level.place_at(square) != context.level.place_at(from))
      announce_special_room(context, creature);
    announce_set_piece(context, creature, from);
    return;
  }
  const bool stays_submerged =
      creature.is_hiding(HidingPlace::submerged) && context.level.terrain(square) == Terrain::water;
  if (creature.is_concealed() && !stays_submerged) drop_disguise(context.level, creature);
  context.level.move(creature, square);
  creature.as_monster().has_fought_here = false;
  context.level.sight_is_stale |= glows(creature);
}

}  // namespace

bool can_stand_on(const Level& level, const Creature& creature, Point square) {
  const Terrain terrain = level.terrain(square);
  if (is_shut(terrain)) return !creature.is_hero() && creature.has(Trait::flows);
  if (!has_no_footing(terrain)) return is_ground(terrain);
  if (is_airborne(creature)) return true;
  return terrain == Terrain::water && (creature.has(Trait::swims) || creature.has(Trait::aquatic));
}

Point square_to_return_to(const Level& level, const Creature& creature, bool had_footing) {
  const Point square = creature.position;
  const bool is_usable = can_stand_on(level, creature, square) ||
                         (!had_footing && has_no_footing(level.terrain(square)));
  return is_usable && level.creature_at(square) == nullptr
             ? square
             : nearest_free_square_in_shop(level, square);
}

void step_to(const RuleContext& context, Creature& creature, Point square) {
  if (is_shut(context.level.terrain(square)) && !can_stand_on(context.level, creature, square)) {
    return try_door(context, creature, square);
  }
  if (!creature.is_hero()) drag_tail(context, creature);
  put_at(context, creature, square);
  tread_on_ground(context, creature);
  if (!context.is_gone(creature)) spring_trap(context, creature);
}

void displace(const RuleContext& context, Creature& creature, Point square) {
  if (!creature.is_hero()) coil_up(creature);
  put_at(context, creature, square);
  creature.conditions.turns_left.erase(Trait::trapped);
  context.emit_alarm(creature, Alarm::displaced);
}

void displace_near(const RuleContext& context, Creature& creature, std::optional<Point> square) {
  const Level& level = context.level;
  if (!has_free_square(level)) return;
  displace(context, creature,
           square ? nearest_free_square(level, *square) : random_free_square(level, context.rng()));
}

void move_to_safe_ground(const RuleContext& context, Creature& creature) {
  if (context.is_gone(creature) || can_stand_on(context.level, creature, creature.position)) return;
  if (const Terrain terrain = context.level.terrain(creature.position); has_no_footing(terrain)) {
    if (!creature.is_hero()) return;
    context.emit_fact(is_liquid(terrain) ? Fact::climbed_ashore : Fact::caught_ledge, creature);
  }
  displace_near(context, creature, creature.position);
}

}  // namespace warren::game
