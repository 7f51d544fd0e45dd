#include "game/ai/monster_action.hpp"

#include <array>
#include <span>

#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/terrain_hazards.hpp"
#include "game/ai/waking.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/grips.hpp"
#include "game/monsters/gear.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

using namespace ai;
using Behaviour = Plan (*)(const DecisionContext&);

// Each list below is in order of priority: a monster follows the first behaviour that applies.

// Tried first, before the monster chooses a target, and even while it sleeps.
constexpr std::array early_behaviours{stay_hidden, put_on_armour, hide_again,
                                      attack_under_conflict};

constexpr std::array hunting_behaviours{go_off_duty,
                                        catch_thief,
                                        digest,
                                        open_phase,
                                        leave_hazard,
                                        blink_away,
                                        covet,
                                        avoid_ward,
                                        use_item_to_survive,
                                        use_item_to_prepare,
                                        draw_weapon,
                                        choose_power,
                                        move_at_random,
                                        flee,
                                        keep_distance,
                                        strike_target,
                                        strike_rival,
                                        finish_meal,
                                        find_food,
                                        collect,
                                        pursue};
// Tried after a hunting monster has only stepped or stayed where it was.
constexpr std::array ranged_behaviours{breathe_or_spit, attack_with_item, shoot};

constexpr std::array pet_behaviours{leave_hazard,   move_at_random, strike_rival, finish_meal,
                                    hunt_for_owner, scavenge,       follow_owner, wander};

constexpr std::array peaceful_behaviours{
    go_off_duty, catch_thief, leave_hazard, use_item_to_survive, move_at_random, strike_rival,
    escort,      keep_shop,   tend_altar,   finish_meal,         find_food,      wander};

Plan first_plan(std::span<const Behaviour> priorities, const DecisionContext& context) {
  for (const Behaviour behaviour : priorities) {
    if (Plan plan = behaviour(context)) return plan;
  }
  return std::nullopt;
}

// Carries out the first behaviour that applies, and returns its plan. Empty if none applied.
Plan run_first_behaviour(std::span<const Behaviour> priorities, const RuleContext& context,
                         Creature& monster, const Creature* target = nullptr) {
  const Point guess = monster.as_monster().guess.value_or(monster.position);
  Plan plan =
      first_plan(priorities, {context.world, context.level, monster, context.rng(), target, guess});
  if (plan) std::visit([&](const auto& intent) { carry_out(context, monster, intent); }, *plan);
  return plan;
}

// At each action a monster may shake off confusion, a stun or fear. Fear with no time limit ends
// only at full health.
void recover(const RuleContext& context, Creature& monster) {
  const std::map<Trait, int>& left = monster.conditions.turns_left;
  Rng& rng = context.rng();
  if (left.contains(Trait::confused) && rng.one_in(50))
    end_condition(context, monster, Trait::confused);
  if (left.contains(Trait::stunned) && rng.one_in(10))
    end_condition(context, monster, Trait::stunned);
  const bool flees_indefinitely =
      left.contains(Trait::fleeing) && left.at(Trait::fleeing) == permanent;
  if (flees_indefinitely && monster.stats.hp == monster.stats.max_hp && rng.one_in(25))
    end_condition(context, monster, Trait::fleeing);
}

// Ends the monster's grip if it no longer holds the hero, who may have stepped out or died.
void check_grip(const RuleContext& context, const Creature& monster) {
  const std::optional<Grip>& grip = monster.as_monster().grip;
  if (grip && (!context.level.has_creature(grip->hero) ||
               !is_holding(monster, context.level.creature(grip->hero))))
    break_grips(context, monster);
}

void hunt(const RuleContext& context, Creature& monster, const Creature& target) {
  monster.as_monster().guess = guess_square(context.level, monster, target, context.rng());
  monster.as_monster().target = target.id;
  const Plan done = run_first_behaviour(hunting_behaviours, context, monster, &target);
  const bool has_only_moved = std::holds_alternative<intent::Step>(done.value()) ||
                              std::holds_alternative<intent::Stay>(done.value());
  if (has_only_moved && !context.is_gone(monster) && !monster.has(Trait::fleeing))
    run_first_behaviour(ranged_behaviours, context, monster, &target);
}

}  // namespace

void run_monster_action(World& world, const Clock& clock, CreatureId id, Events& events) {
  const RuleContext context{world, world.levels.at(clock.level_id), events, clock.heroes};
  Creature& monster = context.level.creature(id);
  refresh_sight(context.level);
  check_grip(context, monster);
  announce_first_sighting(context, monster);
  if (apply_terrain_hazard(context, monster) ||
      run_first_behaviour(early_behaviours, context, monster) ||
      !try_to_become_alert(context, monster))
    return;
  bool& must_review_gear = monster.as_monster().must_review_gear;
  must_review_gear = must_review_gear && better_armour(monster) != nullptr;
  recover(context, monster);
  if (const Creature* target = choose_target(context, monster))
    return hunt(context, monster, *target);
  run_first_behaviour(
      monster.is_pet() ? std::span<const Behaviour>(pet_behaviours) : peaceful_behaviours, context,
      monster);
}

}  // namespace warren::game
