#include "game/primitives/movement_points.hpp"

#include "game/primitives/equipment.hpp"

namespace warren::game {
namespace {

HeroSpeed hero_speed_of(const Creature& creature) {
  if (creature.has(Trait::very_fast)) return HeroSpeed::very_fast;
  return creature.has(Trait::fast) ? HeroSpeed::fast : HeroSpeed::normal;
}

MonsterSpeed monster_speed_of(const Creature& monster) {
  if (hero_speed_of(monster) != HeroSpeed::normal) return MonsterSpeed::hasted;
  return monster.has(Trait::slowed) ? MonsterSpeed::slowed : MonsterSpeed::normal;
}

}  // namespace

int monster_movement_points(int speed, MonsterSpeed modifier, Rng& rng) {
  if (modifier == MonsterSpeed::slowed) speed = (2 * speed + 1) / 3;
  if (modifier == MonsterSpeed::hasted) speed = (4 * speed + 2) / 3;
  const int remainder = speed % action_cost;
  const bool rounds_up = remainder > 0 && rng.chance(remainder, action_cost);
  return speed - remainder + (rounds_up ? action_cost : 0);
}

int hero_movement_points(int speed, HeroSpeed modifier, Encumbrance load, Rng& rng) {
  int points = speed;
  if (modifier == HeroSpeed::fast && rng.chance(1, 3)) points += action_cost;
  if (modifier == HeroSpeed::very_fast && rng.chance(2, 3)) points += action_cost;
  switch (load) {
    case Encumbrance::burdened: return points - points / 4;
    case Encumbrance::stressed: return points - points / 2;
    case Encumbrance::strained: return points - 3 * points / 4;
    case Encumbrance::overtaxed: return points - 7 * points / 8;
    case Encumbrance::light:
    case Encumbrance::overloaded: break;
  }
  return points;
}

void grant_movement(Creature& creature, Rng& rng) {
  const int speed = creature.stats.speed;
  creature.movement +=
      creature.is_hero()
          ? hero_movement_points(speed, hero_speed_of(creature), encumbrance_of(creature), rng)
          : monster_movement_points(speed, monster_speed_of(creature), rng);
}

}  // namespace warren::game
