#include "game/ai/monster_action.hpp"

#include <array>
#include <span>

#include "game/creatures/conditions.hpp"
#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/terrain_hazards.hpp"
#include "game/monsters/gear.hpp"
#include "game/creatures/grips.hpp"
#include "game/ai/waking.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/holders.hpp"

namespace warren {
namespace {

using namespace behaviours;
using Behaviour = Plan (*)(const Outlook&);

// A monster does the first that applies of one of these lists.

// These come before it gives heroes a thought, and asleep or awake.
constexpr std::array chores{lie_low, dress, hide_again, quarrel};

constexpr std::array hunter{go_off_duty,   catch_thief,  digest,      blink_away, covet,   shy_away,
                            save_itself,   prepare,      draw_weapon, cast,       blunder, flee,
                            strike_target, strike_rival, finish_meal, find_food,  collect, pursue};
// After a step, or for want of one.
constexpr std::array parting_shots{breathe, zap, shoot};

constexpr std::array pet{blunder,  strike_rival, finish_meal, hunt_for_owner,
                         scavenge, heel,         wander};

constexpr std::array peaceful{go_off_duty,  catch_thief, save_itself, blunder,
                              strike_rival, escort,      keep_shop,   tend_altar,
                              finish_meal,  find_food,   wander};

Plan first_plan(std::span<const Behaviour> priorities, const Outlook& now) {
  for (const Behaviour behaviour : priorities) {
    if (Plan plan = behaviour(now)) return plan;
  }
  return std::nullopt;
}

// What it did, if any applied.
Plan follow(std::span<const Behaviour> priorities, const Stage& stage, Creature& monster,
            const Creature* target = nullptr) {
  const Point guess = monster.as_monster().guess.value_or(monster.position);
  Plan plan =
      first_plan(priorities, {stage.world, stage.level, monster, stage.rng(), target, guess});
  if (plan) std::visit([&](const auto& intent) { carry_out(stage, monster, intent); }, *plan);
  return plan;
}

// What it shakes off by chance, an action at a time. Courage comes back only to the whole.
void recover(const Stage& stage, Creature& monster) {
  const std::map<Trait, int>& left = monster.conditions.turns_left;
  Rng& rng = stage.rng();
  if (left.contains(Trait::confused) && rng.one_in(50))
    end_condition(stage, monster, Trait::confused);
  if (left.contains(Trait::stunned) && rng.one_in(10))
    end_condition(stage, monster, Trait::stunned);
  const bool is_routed = left.contains(Trait::fleeing) && left.at(Trait::fleeing) == for_good;
  if (is_routed && monster.stats.hp == monster.stats.max_hp && rng.one_in(25))
    end_condition(stage, monster, Trait::fleeing);
}

// Its hero may have stepped out, or died.
void check_grip(const Stage& stage, const Creature& monster) {
  const std::optional<Grip>& grip = monster.as_monster().grip;
  if (grip &&
      (!stage.level.holds(grip->hero) || !is_holding(monster, stage.level.creature(grip->hero))))
    break_grips(stage, monster);
}

void hunt(const Stage& stage, Creature& monster, const Creature& target) {
  monster.as_monster().guess = guess_square(stage.level, monster, target, stage.rng());
  monster.as_monster().target = target.id;
  const Plan done = follow(hunter, stage, monster, &target);
  const bool has_only_moved = std::holds_alternative<intent::Step>(done.value()) ||
                              std::holds_alternative<intent::Stay>(done.value());
  if (has_only_moved && !stage.is_gone(monster) && !monster.has(Trait::fleeing))
    follow(parting_shots, stage, monster, &target);
}

}  // namespace

void monster_acts(World& world, const Clock& clock, CreatureId id, Events& events) {
  const Stage stage{world, world.levels.at(clock.depth), events, clock.heroes};
  Creature& monster = stage.level.creature(id);
  refresh_sight(stage.level);
  check_grip(stage, monster);
  announce(stage, monster);
  if (suffer_the_ground(stage, monster) || follow(chores, stage, monster) ||
      !comes_round(stage, monster))
    return;
  bool& must_review_gear = monster.as_monster().must_review_gear;
  must_review_gear = must_review_gear && better_attire(monster) != nullptr;
  recover(stage, monster);
  if (const Creature* target = choose_target(stage, monster)) return hunt(stage, monster, *target);
  follow(monster.is_pet() ? std::span<const Behaviour>(pet) : peaceful, stage, monster);
}

}  // namespace warren
