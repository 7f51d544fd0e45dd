// Steps and stairs.
#include "game/combat/harm.hpp"
#include "game/combat/melee.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/heroes/deeds.hpp"
#include "game/items/equipment.hpp"
#include "game/items/pack.hpp"
#include "game/perception/sight.hpp"

namespace warren::deeds {
namespace {

Verdict check_legs(const Creature& hero) {
  return load_of(hero) == Load::overloaded ? Refusal::overloaded : Verdict();
}

Verdict check_step(const Level& level, const Creature& hero, Direction direction) {
  const Point square = hero.position + direction;
  const Creature* occupant = level.creature_at(square);
  if (occupant != nullptr && occupant->is_hostile()) {
    if (party_perceives(level, *occupant) || occupant->as_monster().has_fought_here) return {};
    occupant = nullptr;  // Or a free refusal would tell where it is not.
  }
  const Terrain terrain = level.terrain(square);
  if (is_solid(terrain)) return Refusal::blocked;
  if (!is_shut(terrain) && !can_stand_on(level, hero, square)) return Refusal::deep_water;
  if (cuts_door_corner(level, hero.position, direction)) return Refusal::diagonal_door;
  if (occupant != nullptr &&
      (occupant->has(Trait::trapped) || !can_stand_on(level, *occupant, hero.position))) {
    return Refusal::cannot_swap;
  }
  return check_legs(hero);
}

bool staggers(const Creature& hero, Rng& rng) {
  return hero.has(Trait::stunned) || (hero.has(Trait::confused) && !rng.one_in(5));
}

// A heavy load takes a hit point now and then, and at the last one the hero passes out.
void exert(const Stage& stage, Creature& hero) {
  const Load load = load_of(hero);
  if (load < Load::strained || hero.as_hero().turn % (load == Load::strained ? 30 : 10) != 0)
    return;
  if (hero.stats.hp == 1) return make_helpless(stage, hero, 10, Helplessness::fainted);
  stage.note(Fact::strained, hero);
  wound(stage, {}, hero, 1);
}

void walk(const Stage& stage, Creature& hero, Point square) {
  const Point from = hero.position;
  if (Creature* moved = stage.level.creature_at(square)) {
    stage.note(Fact::swapped, hero, *moved);
    displace(stage, *moved, from);
  }
  step_to(stage, hero, square);
  if (stage.is_gone(hero) || hero.position == from) return;
  look_underfoot(stage, hero);
  exert(stage, hero);
}

Verdict check_stairs(const Creature& hero) {
  return hero.has(Trait::trapped) ? Refusal::trapped : check_legs(hero);
}

}  // namespace

Verdict check(const Asker& asker, Move move) {
  return check_step(asker.level, asker.hero, move.direction);
}

Verdict check(const Asker& asker, GoUp /*up*/) {
  const auto& [world, level, hero] = asker;
  if (level.terrain(hero.position) != Terrain::stairs_up) return Refusal::no_stairs_up;
  if (level.depth == 1 && !has_relic(world, hero)) return Refusal::way_out_shut;
  return check_stairs(hero);
}

Verdict check(const Asker& asker, GoDown /*down*/) {
  const auto& [world, level, hero] = asker;
  if (level.terrain(hero.position) != Terrain::stairs_down) return Refusal::no_stairs_down;
  return hero.has(Trait::flies) ? Refusal::floating : check_stairs(hero);
}

void perform(const Stage& stage, Creature& hero, Move move) {
  if (staggers(hero, stage.rng())) {
    move.direction = all_directions.at(stage.rng().below(all_directions.size()));
    if (check_step(stage.level, hero, move.direction)) return stage.note(Fact::staggered, hero);
  }
  const Point square = hero.position + move.direction;
  Creature* occupant = stage.level.creature_at(square);
  if (occupant != nullptr && occupant->is_hostile()) return melee(stage, hero, *occupant);
  if (hero.has(Trait::trapped)) return stage.note(Fact::struggled, hero);
  walk(stage, hero, square);
}

void perform(const Stage& stage, Creature& hero, GoUp /*up*/) {
  const Exit exit = hero.depth == 1 ? Exit::escaped : Exit::stairs_up;
  stage.level.flag_to_leave({hero.id, exit, hero.depth - 1});
}

void perform(const Stage& stage, Creature& hero, GoDown /*down*/) {
  stage.level.flag_to_leave({hero.id, Exit::stairs_down, hero.depth + 1});
}

}  // namespace warren::deeds
