#include "game/primitives/movement_points.hpp"

#include "game/primitives/equipment.hpp"

namespace warren {
namespace {

Quickness quickness_of(const Creature& creature) {
  if (creature.has(Trait::very_fast)) return Quickness::very_fast;
  return creature.has(Trait::fast) ? Quickness::fast : Quickness::normal;
}

Pace pace_of(const Creature& monster) {
  if (quickness_of(monster) != Quickness::normal) return Pace::hasted;
  return monster.has(Trait::slowed) ? Pace::slowed : Pace::normal;
}

}  // namespace

int monster_grant(int speed, Pace pace, Rng& rng) {
  if (pace == Pace::slowed) speed = (2 * speed + 1) / 3;
  if (pace == Pace::hasted) speed = (4 * speed + 2) / 3;
  const int odd_points = speed % action_cost;
  const bool rounds_up = odd_points > 0 && rng.chance(odd_points, action_cost);
  return speed - odd_points + (rounds_up ? action_cost : 0);
}

int hero_grant(int speed, Quickness quickness, Load load, Rng& rng) {
  int grant = speed;
  if (quickness == Quickness::fast && rng.chance(1, 3)) grant += action_cost;
  if (quickness == Quickness::very_fast && rng.chance(2, 3)) grant += action_cost;
  switch (load) {
    case Load::burdened: return grant - grant / 4;
    case Load::stressed: return grant - grant / 2;
    case Load::strained: return grant - 3 * grant / 4;
    case Load::overtaxed: return grant - 7 * grant / 8;
    case Load::light:
    case Load::overloaded: break;
  }
  return grant;
}

void grant_movement(Creature& creature, Rng& rng) {
  const int speed = creature.stats.speed;
  creature.movement += creature.is_hero()
                           ? hero_grant(speed, quickness_of(creature), load_of(creature), rng)
                           : monster_grant(speed, pace_of(creature), rng);
}

}  // namespace warren
