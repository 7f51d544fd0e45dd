#include "game/time/scheduler.hpp"

#include <algorithm>
#include <optional>

#include "game/ai/monster_action.hpp"
#include "game/heroes/actions.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/sight.hpp"
#include "game/time/departures.hpp"
#include "game/time/pass.hpp"
#include "game/time/turn.hpp"
#include "game/time/unfinished_fights.hpp"

namespace warren::game {
namespace {

bool misses_a_move(const Creature& hero) { return hero.is_helpless() && can_pay_for_action(hero); }

// The classic roguelike loop, from one regrouping of the clocks to the next: runs passes while any
// creature has an action left, and then starts a new turn.
void run_clock(World& world, Clock clock, Events& events) {
  Level& level = world.levels.at(clock.level_id);
  const auto is_missing_moves = [&](CreatureId id) { return misses_a_move(level.creature(id)); };
  while (true) {
    for (const CreatureId hero : clock.heroes) {
      if (is_missing_moves(hero)) level.creature(hero).movement -= action_cost;
    }
    const PassResult pass = run_pass(world, clock, run_monster_action, events);
    if (pass.hero_left || awaits_a_hero(level, clock)) return;
    if (!pass.monsters_can_act && std::ranges::none_of(clock.heroes, is_missing_moves)) break;
  }
  start_turn(world, clock, events);
}

// Regroups the clocks. Of those that await no hero, returns the one with the lowest hero id.
std::optional<Clock> next_clock_to_run(const World& world) {
  std::optional<Clock> first;
  for (const auto& entry : world.levels.unpacked()) {
    const Level& level = entry.second;
    if (std::ranges::all_of(level.heroes,
                            [&](CreatureId id) { return is_awaited(level.creature(id)); }))
      continue;
    for (Clock& clock : group_clocks(level)) {
      if (!awaits_a_hero(level, clock) && (!first || clock.heroes.front() < first->heroes.front()))
        first = std::move(clock);
    }
  }
  return first;
}

void step_out_those_who_asked(World& world, Events& events) {
  for (auto& [level_id, level] : world.levels.unpacked()) {
    for (const CreatureId id : level.heroes) {
      const Creature& hero = level.creature(id);
      if (hero.as_hero().stepping_out && is_awaited(hero)) {
        level.flag_to_leave({id, Exit::stepped_out});
      }
    }
    carry_out_departures(world, level, events);
  }
}

// Who shares a clock depends on what the party sees, and on which monsters are waiting.
void prepare_to_regroup(World& world) {
  for (auto& [level_id, level] : world.levels.unpacked()) {
    if (level.heroes.size() > 1) refresh_sight(level);
    if (!level.heroes.empty()) resume_fights(level);
  }
}

}  // namespace

void play_hero_move(World& world, CreatureId hero, const Action& action, Events& events) {
  Creature& mover = world.hero(hero);
  Level& level = world.level_of(mover);
  const bool is_a_move = takes_time(mover, action);
  perform_action(world, mover, action, events);
  if (is_a_move) {
    mover.movement -= action_cost;
    mover.as_hero().has_acted = true;
  }
  carry_out_departures(world, level, events);
}

void run_until_awaited(World& world, Events& events) {
  while (true) {
    step_out_those_who_asked(world, events);
    prepare_to_regroup(world);
    std::optional<Clock> clock = next_clock_to_run(world);
    if (!clock) return;
    run_clock(world, std::move(*clock), events);
  }
}

void ask_to_step_out(World& world, CreatureId hero, StepOutReason why) {
  HeroPart& self = world.hero(hero).as_hero();
  if (!world.is_absent(hero) || self.plight) self.stepping_out = why;
}

bool can_come_back(const World& world, CreatureId hero) {
  const Creature& creature = world.hero(hero);
  return !world.won && !creature.is_dead() && !creature.as_hero().is_suspended &&
         creature.as_hero().stepping_out.has_value();
}

void come_back(World& world, CreatureId hero, Events& events) {
  HeroPart& self = world.hero(hero).as_hero();
  self.stepping_out.reset();
  if (world.is_absent(hero) && !self.plight) return_to_map(world, hero, events);
}

void go_on(World& world, CreatureId hero, Events& events) {
  for (auto slow = heroes_awaited_by(world, hero); !slow.empty();
       slow = heroes_awaited_by(world, hero)) {
    for (const CreatureId other : slow) ask_to_step_out(world, other, StepOutReason::passed_over);
    run_until_awaited(world, events);
  }
}

}  // namespace warren::game
