#include "game/primitives/movement_points.hpp"

#include "game/primitives/equipment.hpp"

namespace warren::game {
namespace {

HeroSpeed quickness_of(const Creature& creature) {
  if (creature.has(Trait::very_fast)) return HeroSpeed::very_fast;
  return creature.has(Trait::fast) ? HeroSpeed::fast : HeroSpeed::normal;
}

MonsterSpeed pace_of(const Creature& monster) {
  if (quickness_of(monster) != HeroSpeed::normal) return MonsterSpeed::hasted;
  return monster.has(Trait::slowed) ? MonsterSpeed::slowed : MonsterSpeed::normal;
}

}  // namespace

int monster_movement_points(int speed, MonsterSpeed pace, Rng& rng) {
  if (pace == MonsterSpeed::slowed) speed = (2 * speed + 1) / 3;
  if (pace == MonsterSpeed::hasted) speed = (4 * speed + 2) / 3;
  const int odd_points = speed % action_cost;
  const bool rounds_up = odd_points > 0 && rng.chance(odd_points, action_cost);
  return speed - odd_points + (rounds_up ? action_cost : 0);
}

int hero_movement_points(int speed, HeroSpeed quickness, Encumbrance load, Rng& rng) {
  int grant = speed;
  if (quickness == HeroSpeed::fast && rng.chance(1, 3)) grant += action_cost;
  if (quickness == HeroSpeed::very_fast && rng.chance(2, 3)) grant += action_cost;
  switch (load) {
    case Encumbrance::burdened: return grant - grant / 4;
    case Encumbrance::stressed: return grant - grant / 2;
    case Encumbrance::strained: return grant - 3 * grant / 4;
    case Encumbrance::overtaxed: return grant - 7 * grant / 8;
    case Encumbrance::light:
    case Encumbrance::overloaded: break;
  }
  return grant;
}

void grant_movement(Creature& creature, Rng& rng) {
  const int speed = creature.stats.speed;
  creature.movement += creature.is_hero() ? hero_movement_points(speed, quickness_of(creature),
                                                                 encumbrance_of(creature), rng)
                                          : monster_movement_points(speed, pace_of(creature), rng);
}

}  // namespace warren::game
