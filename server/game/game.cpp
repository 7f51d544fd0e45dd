#include "game/game.hpp"

#include "core/errors.hpp"
#include "core/overloaded.hpp"
#include "game/heroes/actions.hpp"
#include "game/party/alarms.hpp"
#include "game/party/bookkeeping.hpp"
#include "game/party/comebacks.hpp"
#include "game/party/joining.hpp"
#include "game/party/leaving.hpp"
#include "game/primitives/clocks.hpp"
#include "game/time/scheduler.hpp"

namespace warren::game {
namespace {

void go_on_without_others(World& world, CreatureId hero, Events& events) {
  may_come_back_alone(world, hero) ? come_back_alone(world, hero, events)
                                   : go_on(world, hero, events);
}

CheckResult check_suspending(const Creature& hero) {
  if (hero.is_dead()) return Refusal::game_over;
  return hero.as_hero().is_suspended ? Refusal::suspended : CheckResult();
}

CheckResult check_reinstating(const Creature& hero) {
  if (hero.is_dead()) return Refusal::game_over;
  return hero.as_hero().is_suspended ? CheckResult() : Refusal::not_stepped_out;
}

}  // namespace

CheckResult check(const World& world, const Command& command) {
  if (world.won) return Refusal::game_over;
  return std::visit(
      Overloaded{
          [&](const Act& act) -> CheckResult {
            if (needs_the_move(world.hero(act.hero), act.action) && !has_the_move(world, act.hero))
              return Refusal::not_your_move;
            return check_action(world, world.hero(act.hero), act.action);
          },
          [&](const Join& join) -> CheckResult {
            if (world.content->roles.contains(join.role)) return std::nullopt;
            return Refusal::unknown_role;
          },
          [&](const StepOut&) -> CheckResult { return std::nullopt; },
          [&](const Return& returning) -> CheckResult {
            if (can_come_back(world, returning.hero)) return std::nullopt;
            return Refusal::not_stepped_out;
          },
          [&](const GoOn& going) -> CheckResult {
            if (!heroes_awaited_by(world, going.hero).empty() ||
                may_come_back_alone(world, going.hero))
              return std::nullopt;
            return Refusal::not_waiting;
          },
          [&](const Relinquish& giving_up) -> CheckResult {
            return withholds_relic(world, giving_up.hero) ? CheckResult() : Refusal::no_such_item;
          },
          [&](const Retire& leaving) -> CheckResult {
            return world.hero(leaving.hero).is_dead() ? Refusal::game_over : CheckResult();
          },
          [&](const Rejoin& rejoin) -> CheckResult {
            if (!has_the_move(world, rejoin.hero)) return Refusal::not_your_move;
            return is_left_behind(world, rejoin.hero) ? CheckResult() : Refusal::not_left_behind;
          },
          [&](const Suspend& it) { return check_suspending(world.hero(it.hero)); },
          [&](const Reinstate& it) { return check_reinstating(world.hero(it.hero)); },
      },
      command);
}

Events execute(World& world, const Command& command) {
  ensure(!check(world, command), "a refused command was executed");
  Events events;
  events.reserve(16);
  std::visit(
      Overloaded{
          [&](const Act& act) { play_hero_move(world, act.hero, act.action, events); },
          [&](const Join& join) { join_party(world, join, events); },
          [&](const StepOut& out) { ask_to_step_out(world, out.hero, out.why); },
          [&](const Return& returning) { come_back(world, returning.hero, events); },
          [&](const GoOn& going) { go_on_without_others(world, going.hero, events); },
          [&](const Relinquish& giving_up) { relinquish_relic(world, giving_up.hero, events); },
          [&](const Retire& leaving) { retire(world, leaving, events); },
          [&](const Rejoin& rejoin) { rejoin_party(world, rejoin.hero, events); },
          [&](const Suspend& it) { suspend(world, it.hero, events); },
          [&](const Reinstate& it) { reinstate(world, it.hero, events); },
      },
      command);
  run_until_awaited(world, events);
  if (!world.won && update_plights(world, events)) run_until_awaited(world, events);
  end_stragglers(world, events);
  finish_command(world, events);
  raise_sighting_alarms(world, events);
  return events;
}

}  // namespace warren::game
