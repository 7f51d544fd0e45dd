// Movement points: each turn grants some, each action costs 12, and the rest carry over.
#pragma once

#include <cstdint>

#include "game/state/creature.hpp"

namespace warren::game {

inline constexpr int action_cost = 12;

enum class MonsterSpeed : std::uint8_t { slowed, normal, hasted };
enum class HeroSpeed : std::uint8_t { normal, fast, very_fast };
enum class Encumbrance : std::uint8_t {
  light,
  burdened,
  stressed,
  strained,
  overtaxed,
  overloaded
};

// Returns a monster's movement points for one turn. They are rounded at random to whole actions, so
// that a player cannot predict its extra moves.
int monster_movement_points(int speed, MonsterSpeed modifier, Rng& rng);
int hero_movement_points(int speed, HeroSpeed modifier, Encumbrance load, Rng& rng);

// Gives a creature its movement points for one turn.
void grant_movement(Creature& creature, Rng& rng);

[[nodiscard]] inline bool can_pay_for_action(const Creature& creature) {
  return creature.movement >= action_cost;
}

}  // namespace warren::game
