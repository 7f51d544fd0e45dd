#include "game/creatures/conditions.hpp"

#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

constexpr int max_condition_turns = 1'000'000;
constexpr int max_monster_timer = 127;
constexpr int thawed_turns = 8;
// All the turns of a hero's helplessness run within one command, which blocks the whole world.
constexpr int max_helpless_turns = 1'000;

bool is_dangerous(Trait trait) {
  return trait == Trait::trapped || trait == Trait::burning || trait == Trait::bleeding ||
         std::ranges::find(curable_ailments, trait) != curable_ailments.end();
}

// Whether a monster recovers from a condition by chance, and not after a set number of turns.
bool ends_by_chance(Trait trait) { return trait == Trait::confused || trait == Trait::stunned; }

int capped_for_a_monster(Trait trait, int turns) {
  if (ends_by_chance(trait) || turns == permanent) return permanent;
  if (trait == Trait::fleeing) return std::clamp(turns, 2, max_monster_timer);
  return trait == Trait::blind ? std::min(turns, max_monster_timer) : turns;
}

// A boss cannot be taken out of its fight, and gets over the rest in a few turns.
constexpr int max_boss_ailment_turns = 2;

bool is_shrugged_off(const Creature& creature, Trait trait) {
  return (trait == Trait::fleeing || trait == Trait::cancelled || trait == Trait::held) &&
         creature.has(Trait::boss);
}

bool would_cripple(Trait trait) {
  return ends_by_chance(trait) || trait == Trait::blind || trait == Trait::slowed ||
         trait == Trait::trapped || trait == Trait::pinned;
}

Fact fact_of(Helplessness how) {
  switch (how) {
    case Helplessness::asleep: return Fact::fell_asleep;
    case Helplessness::fainted: return Fact::fainted;
    case Helplessness::frozen: break;
  }
  return Fact::froze;
}

}  // namespace

void start_condition(const RuleContext& context, Creature& creature, Trait trait, int turns) {
  if (turns <= 0 && turns != permanent) return;
  if ((trait == Trait::blind && creature.has(Trait::eyeless)) || is_shrugged_off(creature, trait))
    return;
  // The event comes first, so that heroes who see a creature turn invisible are told of it.
  if (!creature.has(trait)) {
    context.emit(ConditionChanged{snapshot_of(context.level, creature), trait, true});
    if (is_dangerous(trait)) context.emit_alarm(creature, Alarm::ailing);
  }
  int& left = creature.conditions.turns_left[trait];
  const bool may_change_sight = left == 0 || context.level.sight_is_stale;
  const bool is_permanent = left == permanent || turns == permanent;
  left = is_permanent ? permanent : left + std::min(turns, max_condition_turns - left);
  if (creature.is_hero()) {
    if (may_change_sight) update_sight(context.level, creature);
    return;
  }

  left = capped_for_a_monster(trait, left);
  if (creature.has(Trait::boss) && would_cripple(trait)) left = max_boss_ailment_turns;
  if (trait == Trait::fleeing) {
    creature.as_monster().track.clear();
    break_grips(context, creature);
  }
}

void renew_condition(const RuleContext& context, Creature& creature, Trait trait, int turns) {
  const auto found = creature.conditions.turns_left.find(trait);
  const int left = found == creature.conditions.turns_left.end() ? 0 : found->second;
  if (left != permanent && turns > left) start_condition(context, creature, trait, turns - left);
}

void record_giver(Creature& creature, Trait trait, const Creature* giver) {
  if (creature.is_hero() || !creature.conditions.turns_left.contains(trait)) return;
  if (giver != nullptr && giver->is_hero()) creature.conditions.given_by[trait] = giver->id;
}

void end_condition(const RuleContext& context, Creature& creature, Trait trait) {
  // Otherwise a party could keep a monster frozen for a whole fight.
  if (creature.conditions.given_by.erase(trait) > 0 && trait == Trait::frozen)
    renew_condition(context, creature, Trait::free_action, thawed_turns);
  if (creature.conditions.turns_left.erase(trait) == 0 || creature.has(trait)) return;
  if (trait == Trait::frozen && creature.is_helpless()) end_helplessness(context, creature);
  context.emit(ConditionChanged{snapshot_of(context.level, creature), trait, false});
  if (creature.is_hero()) update_sight(context.level, creature);
  move_to_safe_ground(context, creature);
}

void make_helpless(const RuleContext& context, Creature& victim, int turns, Helplessness how) {
  if (victim.is_helpless() || turns <= 0 || (victim.is_hero() && victim.as_hero().has_just_come_to))
    return;
  victim.conditions.helpless_turns = std::min(turns, max_helpless_turns);
  victim.conditions.helplessness = how;
  context.emit_fact(fact_of(how), victim);
  context.emit_alarm(victim, Alarm::helpless);
  if (victim.is_hero()) return;
  victim.conditions.helpless_turns =
      std::min(turns, victim.has(Trait::boss) ? max_boss_ailment_turns : max_monster_timer);
  victim.as_monster().meal_left = 0;
  if (how == Helplessness::frozen) start_condition(context, victim, Trait::frozen, permanent);
  break_grips(context, victim);
}

void end_helplessness(const RuleContext& context, Creature& creature) {
  creature.conditions.helpless_turns = 0;
  end_condition(context, creature, Trait::frozen);
  context.emit_fact(Fact::came_to, creature);
  if (creature.is_hero()) creature.as_hero().has_just_come_to = true;
}

void tick_conditions(const RuleContext& context, Creature& creature) {
  std::vector<Trait> expired;
  for (auto& [trait, left] : creature.conditions.turns_left) {
    if (left == permanent) continue;
    if (--left == 0) expired.push_back(trait);
  }
  for (const Trait trait : expired) end_condition(context, creature, trait);
}

void tick_helplessness(const RuleContext& context, Creature& creature) {
  if (!creature.is_helpless()) return;
  if (--creature.conditions.helpless_turns == 0) end_helplessness(context, creature);
}

}  // namespace warren::game
