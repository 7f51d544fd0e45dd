#include "game/monsters/acting.hpp"

#include "game/combat/melee.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/monsters/deciding.hpp"

namespace warren {
namespace {

bool wakes(const Level& level, Creature& monster, Rng& rng, Events& events) {
  if (!is_disturbed(level, monster, rng)) return false;
  monster.conditions.asleep = false;
  events.emplace_back(Woke{actor(level, monster)});
  return true;
}

void walk(Level& level, Creature& monster, Point square) {
  constexpr std::size_t track_length = 4;
  const Point from = monster.position;
  step_to(level, monster, square);
  if (monster.position != from) leave_mark(monster.as_monster().track, from, track_length);
}

}  // namespace

// A monster does the first of these that applies.
void monster_acts(World& world, const Clock& clock, CreatureId id, Events& events) {
  Level& level = world.levels.at(clock.depth);
  Creature& monster = level.creature(id);
  if (monster.is_helpless()) return;
  if (monster.conditions.asleep && !wakes(level, monster, world.rng, events)) return;

  Creature& target = level.creature(choose_target(level, clock, monster));
  monster.as_monster().target = target.id;
  if (adjacent(monster.position, target.position)) {
    melee(world, level, monster, target, events);
  } else if (const auto square = pursuit_step(level, monster, target, world.rng)) {
    walk(level, monster, *square);
  }
}

}  // namespace warren
