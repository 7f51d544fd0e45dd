#include "game/time/turn.hpp"

#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/time/hero_upkeep.hpp"
#include "game/time/monster_upkeep.hpp"
#include "game/time/surroundings.hpp"

namespace warren::game {

void start_turn(World& world, const Clock& clock, Events& events) {
  Level& level = world.levels.at(clock.level_id);
  const RuleContext context{world, level, events};
  const int turn = level.creature(clock.heroes.front()).as_hero().turn;
  std::vector<CreatureId> monsters = level.chain;
  std::erase_if(monsters, [&](CreatureId id) { return !clock.paces(id); });

  for (const CreatureId id : monsters) tick_monster(context, level.creature(id), turn);
  for (const CreatureId id : monsters) grant_movement(level.creature(id), world.rng);
  try_random_spawn(context, clock.clocks_on_level);
  age_piles(context, clock);
  tick_surroundings(world, clock, events);
  for (const CreatureId id : clock.heroes) {
    if (!context.is_gone(level.creature(id))) start_hero_turn(context, level.creature(id));
  }
}

void age_piles(const RuleContext& context, const Clock& clock) {
  for (const Point square : squares_with_corpses(context.level)) {
    if (std::ranges::binary_search(clock.heroes, nearest_hero(context.level, square))) {
      age_corpses_on_square(context, square, 1);
      tick_corpse_revival(context, square);
    }
  }
}

}  // namespace warren::game
