#include "game/time/turn.hpp"

#include "game/time/hero_upkeep.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/time/monster_upkeep.hpp"
#include "game/primitives/movement_points.hpp"

namespace warren {

void start_turn(World& world, const Clock& clock, Events& events) {
  Level& level = world.levels.at(clock.depth);
  const Stage stage{world, level, events};
  const int turn = level.creature(clock.heroes.front()).as_hero().turn;
  std::vector<CreatureId> monsters = level.chain;
  std::erase_if(monsters, [&](CreatureId id) { return !clock.paces(id); });

  for (const CreatureId id : monsters) keep_up(stage, level.creature(id), turn);
  for (const CreatureId id : monsters) grant_movement(level.creature(id), world.rng);
  try_random_birth(stage, clock.clocks_on_level);
  age_piles(stage, clock);
  for (const CreatureId id : clock.heroes) start_hero_turn(stage, level.creature(id));
}

void age_piles(const Stage& stage, const Clock& clock) {
  for (const Point square : squares_with_corpses(stage.level)) {
    if (std::ranges::binary_search(clock.heroes, nearest_hero(stage.level, square))) {
      rot_pile(stage, square, 1);
      let_the_dead_rise(stage, square);
    }
  }
}

}  // namespace warren
