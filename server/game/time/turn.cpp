#include "game/time/turn.hpp"

#include "game/heroes/growth.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/upkeep.hpp"
#include "game/time/movement.hpp"

namespace warren {

void start_turn(World& world, const Clock& clock, Events& events) {
  Level& level = world.levels.at(clock.depth);
  const int turn = level.creature(clock.heroes.front()).as_hero().turn;
  std::vector<CreatureId> monsters = level.chain;
  std::erase_if(monsters, [&](CreatureId id) { return !clock.paces(id); });

  for (const CreatureId id : monsters) keep_up(level.creature(id), turn);
  for (const CreatureId id : monsters) grant_movement(level.creature(id), world.rng);
  try_random_birth(world, level, clock.clocks_on_level);
  for (const CreatureId id : clock.heroes) {
    start_hero_turn(level, level.creature(id), world.rng, events);
  }
}

void start_hero_turn(const Level& level, Creature& hero, Rng& rng, Events& events) {
  constexpr std::size_t trail_length = 50;
  grant_movement(hero, rng);
  leave_mark(hero.as_hero().trail, hero.position, trail_length);
  ++hero.as_hero().turn;
  events.emplace_back(TurnBegan{hero.id});
  heal_with_time(hero, rng);
  if (hero.is_helpless() && --hero.conditions.helpless_turns == 0) {
    events.emplace_back(Thawed{actor(level, hero)});
  }
}

}  // namespace warren
