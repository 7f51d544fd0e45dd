#include "game/heroes/actions.hpp"

#include "core/overloaded.hpp"
#include "game/combat/melee.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/dungeon/terrain.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

using Verdict = std::optional<Refusal>;

Verdict check_move(const Level& level, const Creature& hero, Point square) {
  const Creature* occupant = level.creature_at(square);
  if (occupant != nullptr && !occupant->is_hero()) return std::nullopt;
  const Terrain terrain = level.terrain(square);
  if (!is_open(terrain) && terrain != Terrain::closed_door) return Refusal::blocked;
  if (cuts_door_corner(level, hero.position, square)) return Refusal::diagonal_door;
  return std::nullopt;
}

// The one moved takes no step, and so springs no trap.
void swap_places(Level& level, Creature& mover, Creature& moved, Events& events) {
  const Point square = moved.position;
  moved.position = mover.position;
  look_around(level, moved);
  events.emplace_back(Swapped{actor(level, mover), actor(level, moved)});
  events.emplace_back(Alarmed{moved.id, Alarm::displaced});
  step_to(level, mover, square);
}

void move(World& world, Level& level, Creature& hero, Point square, Events& events) {
  const Creature* occupant = level.creature_at(square);
  if (occupant == nullptr) {
    step_to(level, hero, square);
  } else if (occupant->is_hero()) {
    swap_places(level, hero, level.creature(occupant->id), events);
  } else {
    melee(world, level, hero, level.creature(occupant->id), events);
  }
}

}  // namespace

Verdict check_action(const Level& level, const Creature& hero, const Action& action) {
  const Terrain underfoot = level.terrain(hero.position);
  return std::visit(
      Overloaded{
          [](Wait) -> Verdict { return std::nullopt; },
          [&](Move step) { return check_move(level, hero, hero.position + step.direction); },
          [&](GoUp) -> Verdict {
            if (underfoot != Terrain::stairs_up) return Refusal::no_stairs_up;
            if (level.depth == 1) return Refusal::way_out_shut;
            return std::nullopt;
          },
          [&](GoDown) -> Verdict {
            if (underfoot != Terrain::stairs_down) return Refusal::no_stairs_down;
            return std::nullopt;
          },
      },
      action);
}

void perform_action(World& world, Level& level, Creature& hero, const Action& action,
                    Events& events) {
  std::visit(
      Overloaded{
          [](Wait) {},
          [&](Move step) { move(world, level, hero, hero.position + step.direction, events); },
          [&](GoUp) { level.flag_to_leave(hero.id, Exit::stairs_up); },
          [&](GoDown) { level.flag_to_leave(hero.id, Exit::stairs_down); },
      },
      action);
}

}  // namespace warren
