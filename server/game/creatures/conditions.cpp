#include "game/creatures/conditions.hpp"

#include "game/creatures/stepping.hpp"
#include "game/creatures/grips.hpp"
#include "game/primitives/sight.hpp"

namespace warren {
namespace {

constexpr int most_turns = 1'000'000;
constexpr int longest_monster_timer = 127;
// Every turn of it is run within one command, which holds up the whole world.
constexpr int longest_helplessness = 1'000;

bool is_dangerous(Trait trait) {
  return trait == Trait::trapped ||
         std::ranges::find(passing_ailments, trait) != passing_ailments.end();
}

// A monster shakes these off by chance, and not by the clock.
bool ends_by_chance(Trait trait) { return trait == Trait::confused || trait == Trait::stunned; }

int capped_for_a_monster(Trait trait, int turns) {
  if (ends_by_chance(trait) || turns == for_good) return for_good;
  if (trait == Trait::fleeing) return std::clamp(turns, 2, longest_monster_timer);
  return trait == Trait::blind ? std::min(turns, longest_monster_timer) : turns;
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

void start_condition(const Stage& stage, Creature& creature, Trait trait, int turns) {
  if (turns <= 0 && turns != for_good) return;
  if (trait == Trait::blind && creature.has(Trait::eyeless)) return;
  // Told first, so that those who see a creature vanish are told of it.
  if (!creature.has(trait)) {
    stage.emit(ConditionChanged{actor(stage.level, creature), trait, true});
    if (is_dangerous(trait)) stage.alarm(creature, Alarm::ailing);
  }
  int& left = creature.conditions.turns_left[trait];
  const bool lasts = left == for_good || turns == for_good;
  left = lasts ? for_good : left + std::min(turns, most_turns - left);
  if (creature.is_hero()) return look_around(stage.level, creature);

  left = capped_for_a_monster(trait, left);
  if (trait == Trait::fleeing) {
    creature.as_monster().track.clear();
    break_grips(stage, creature);
  }
}

void end_condition(const Stage& stage, Creature& creature, Trait trait) {
  if (creature.conditions.turns_left.erase(trait) == 0 || creature.has(trait)) return;
  stage.emit(ConditionChanged{actor(stage.level, creature), trait, false});
  if (creature.is_hero()) look_around(stage.level, creature);
  find_footing(stage, creature);
}

void make_helpless(const Stage& stage, Creature& victim, int turns, Helplessness how) {
  if (victim.is_helpless() || turns <= 0 || (victim.is_hero() && victim.as_hero().has_just_come_to))
    return;
  victim.conditions.helpless_turns = std::min(turns, longest_helplessness);
  victim.conditions.helplessness = how;
  stage.note(fact_of(how), victim);
  stage.alarm(victim, Alarm::helpless);
  if (victim.is_hero()) return;
  victim.conditions.helpless_turns = std::min(turns, longest_monster_timer);
  victim.as_monster().meal_left = 0;
  break_grips(stage, victim);
}

void end_helplessness(const Stage& stage, Creature& creature) {
  creature.conditions.helpless_turns = 0;
  stage.note(Fact::came_to, creature);
  if (creature.is_hero()) creature.as_hero().has_just_come_to = true;
}

void run_down_conditions(const Stage& stage, Creature& creature) {
  std::vector<Trait> over;
  for (auto& [trait, left] : creature.conditions.turns_left) {
    if (left == for_good) continue;
    if (--left == 0) over.push_back(trait);
  }
  for (const Trait trait : over) end_condition(stage, creature, trait);
}

void run_down_helplessness(const Stage& stage, Creature& creature) {
  if (!creature.is_helpless()) return;
  if (--creature.conditions.helpless_turns == 0) end_helplessness(stage, creature);
}

}  // namespace warren
