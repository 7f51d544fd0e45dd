#include "game/time/pass.hpp"

#include "game/primitives/movement_points.hpp"
#include "game/time/departures.hpp"
#include "game/time/turn.hpp"

namespace warren::game {
namespace {

// When a hero is sent to a level with no other hero, the pass counts as having found that nobody
// can act. So unless the hero has an action left, a turn starts there before any monster moves.
void start_turn_if_alone(World& world, CreatureId id, Events& events) {
  if (world.is_absent(id)) return;
  const Creature& hero = world.hero(id);
  const Level& level = world.level_of(hero);
  if (level.heroes.size() == 1 && !can_pay_for_action(hero)) {
    start_turn(world, clock_of(level, id), events);
  }
}

// Carries out every departure. Returns true if a hero left.
bool process_departures(World& world, Level& level, Clock& clock, Events& events) {
  const std::vector<CreatureId> gone = carry_out_departures(world, level, events);
  for (const CreatureId hero : gone) {
    std::erase(clock.heroes, hero);
    start_turn_if_alone(world, hero, events);
  }
  return !gone.empty();
}

bool is_due(const Level& level, const Clock& clock, CreatureId id) {
  if (!level.has_creature(id) || !clock.paces(id)) return false;
  const Creature& monster = level.creature(id);
  return !monster.is_dead() && can_pay_for_action(monster);
}

}  // namespace

PassResult run_pass(World& world, Clock& clock, const MonsterActionCallback& run_action,
                    Events& events) {
  Level& level = world.levels.at(clock.level_id);
  for (const CreatureId hero : clock.heroes) level.creature(hero).as_hero().has_acted = false;

  PassResult result;
  // Iterates over a copy: new monsters wait for the next pass, and any monster may leave the chain.
  for (const CreatureId id : std::vector(level.chain)) {
    if (!level.has_creature(id)) continue;
    if (level.has_hero_leaving()) events.emplace_back(PassStopped{});
    result.hero_left |= process_departures(world, level, clock, events);
    if (clock.heroes.empty()) break;  // Otherwise the pass resumes where it stopped.

    if (!is_due(level, clock, id)) continue;
    Creature& monster = level.creature(id);
    monster.movement -= action_cost;
    result.monsters_can_act |= can_pay_for_action(monster);
    events.emplace_back(MonsterActed{id});
    run_action(world, clock, id, events);
  }
  level.purge_dead();
  result.hero_left |= process_departures(world, level, clock, events);
  return result;
}

}  // namespace warren::game
