#include "game/time/monster_upkeep.hpp"

#include "game/ai/terrain_hazards.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/cooldowns.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/recovery.hpp"
#include "game/creatures/wounds.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/clocks.hpp"
#include "game/society/vaults.hpp"

namespace warren::game {
namespace {

// A boss recovers fast between fights, so it cannot be worn down by resting outside its arena.
bool is_a_boss_left_alone(const Level& level, const Creature& monster) {
  return monster.species().traits.contains(Trait::boss) &&
         std::ranges::none_of(level.heroes, [&](CreatureId id) {
           return level.squares[level.creature(id).position].secluded ||
                  is_engaged(level, monster, level.creature(id));
         });
}

void tick_timers(Creature& monster, int turns) {
  MonsterPart& self = monster.as_monster();
  reduce_cooldowns(monster, turns);
  self.power_timer = std::max(0, self.power_timer - turns);
  if (self.tail) self.tail->turns_to_grow = std::max(0, self.tail->turns_to_grow - turns);
}

void catch_up_conditions(Conditions& conditions, int turns, Rng& rng) {
  // A timer stops at 1, so that its condition ends in the usual way, in tick_monster().
  const auto count_down = [&](int& left) { left = left > 0 ? std::max(1, left - turns) : left; };
  count_down(conditions.helpless_turns);
  for (auto& [trait, left] : conditions.turns_left) count_down(left);

  for (const auto& [ailment, turns_to_beat] :
       {std::pair{Trait::trapped, 20}, {Trait::confused, 25}, {Trait::stunned, 5}}) {
    if (conditions.turns_left.contains(ailment) && rng.below(turns + 1) > turns_to_beat) {
      conditions.turns_left.erase(ailment);
    }
  }
}

}  // namespace

void tick_monster(const RuleContext& context, Creature& monster, int turn) {
  if (monster.is_dead()) return close_corridor(context, monster);
  count_monster_turns(monster, 1);
  if (monster.stats.speed == 0) apply_terrain_hazard(context, monster);
  if (context.level.is_leaving(monster.id)) return;
  if (monster.is_pet()) tick_pet_hunger(context, monster);
  tick_wounds(context, monster);
  if (monster.is_dead()) return;
  if (turn % turns_per_hit_point(monster) == 0) heal_monster(monster, 1);
  if (is_a_boss_left_alone(context.level, monster))
    heal_monster(monster, 1 + monster.stats.max_hp / 50);
  tick_timers(monster, 1);
  monster.as_monster().has_struck_back = false;
  tick_shapeshifting(context, monster);
  tick_conditions(context, monster);
  tick_helplessness(context, monster);
}

void apply_missed_turns(const RuleContext& context, Creature& monster, int turns) {
  if (monster.is_dead() || monster.as_monster().waits_for) return;
  MonsterPart& self = monster.as_monster();
  catch_up_conditions(monster.conditions, turns, context.rng());
  tick_timers(monster, turns);
  self.meal_left = std::max(0, self.meal_left - turns);
  if (monster.is_pet()) neglect(context, monster, turns);
  heal_for_missed_turns(monster, turns);
  if (can_hide(context.level, monster) && turns > context.rng().between(1, 10)) {
    hide(context.world, context.level, monster, context.rng());
  }
}

}  // namespace warren::game
