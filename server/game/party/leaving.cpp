#include "game/party/leaving.hpp"

#include <algorithm>

#include "game/combat/hero_death.hpp"
#include "game/creatures/grips.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/party/comebacks.hpp"
#include "game/primitives/plights.hpp"
#include "game/time/departures.hpp"
#include "game/time/unfinished_fights.hpp"

namespace warren::game {
namespace {

// Without a wait, one player could bring hero after hero into a fight, each with a fresh move.
void start_entry_wait(World& world, const Creature& leaver) {
  if (!leaver.as_hero().is_visitor) world.entry_wait = turns_to_come_back;
}

void drop_gatherings(const RuleContext& context, Creature& hero) {
  drop_gold(context, hero);
  for (const Item& item : std::vector(hero.pack)) {
    if (!item.bound_to && !item.is_stuck())
      drop_item(context, hero.position, take_from_pack(context.world, hero, item.letter));
  }
}

bool shares_the_win(const World& world, const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  if (has_relic(world, hero)) return true;
  const bool is_far_behind =
      world.quest != nullptr && 2 * self.deepest < world.quest->bottom_depth();
  return !self.is_visitor && !self.is_suspended && !is_far_behind;
}

void end_straggler(World& world, Creature& hero, Events& events) {
  const RuleContext context{world, world.level_of(hero), events};
  const HeroPart& self = hero.as_hero();
  if (self.is_suspended) return retire_hero(context, hero, EndingKind::expelled);
  if (world.won) return retire_hero(context, hero, EndingKind::absent);
  if (self.is(Plight::arriving)) return retire_hero(context, hero, EndingKind::gave_up);
  if (self.is(Plight::down))
    context.emit(Died{.who = snapshot_of(context.level, hero), .cause = self.killed_by});
  end_hero(context, hero);
}

bool does_anybody_stand(const World& world) {
  return std::ranges::any_of(world.living_heroes(),
                             [](const Creature* hero) { return is_standing(*hero); });
}

// Otherwise the last hero standing could not be removed without ending the game, and could keep
// the others waiting for ever.
void bring_back_if_nobody_stands(World& world, Events& events) {
  if (does_anybody_stand(world)) return;
  for (const Creature* hero : world.living_heroes()) {
    if (may_come_back_alone(world, hero->id)) return come_back_alone(world, hero->id, events);
  }
}

}  // namespace

void retire(World& world, const Retire& command, Events& events) {
  Creature& hero = world.hero(command.hero);
  const RuleContext context{world, world.level_of(hero), events};
  hero.as_hero().stepping_out.reset();
  release_fight_of(context.level, hero.id);
  start_entry_wait(world, hero);
  retire_hero(context, hero, command.is_expelled ? EndingKind::expelled : EndingKind::gave_up);
  carry_out_departures(world, context.level, events);
}

void suspend(World& world, CreatureId id, Events& events) {
  Creature& hero = world.hero(id);
  const RuleContext context{world, world.level_of(hero), events};
  hero.as_hero().is_suspended = true;
  hero.as_hero().stepping_out = StepOutReason::chosen;
  context.emit_fact(Fact::suspended, hero);
  drop_gatherings(context, hero);
  if (!world.is_absent(id)) {
    hold_fight_for(context.level, hero);
    break_grips(context, hero);
    context.level.flag_to_leave({id, Exit::plight});
    carry_out_departures(world, context.level, events);
  }
  start_entry_wait(world, world.hero(id));
  bring_back_if_nobody_stands(world, events);
}

void reinstate(World& world, CreatureId id, Events& events) {
  Creature& hero = world.hero(id);
  hero.as_hero().is_suspended = false;
  RuleContext{world, world.level_of(hero), events}.emit_fact(Fact::reinstated, hero);
}

void end_stragglers(World& world, Events& events) {
  if (world.absent.empty() || (!world.won && does_anybody_stand(world))) return;
  for (const Creature* one : world.living_heroes()) {
    Creature& hero = world.hero(one->id);
    if (world.won && shares_the_win(world, hero)) {
      hero.as_hero().plight.reset();
      hero.as_hero().killed_by.clear();
    } else {
      end_straggler(world, hero, events);
    }
  }
}

}  // namespace warren::game
