// Every behaviour of a monster, grouped by source file. A behaviour has two parts: a function that
// returns a Plan without changing the level, and a carry_out() overload for the chosen intent.
// ai/monster_action.cpp puts the behaviours in order of priority.
#pragma once

#include <optional>

#include "game/ai/intents.hpp"
#include "game/events/rule_context.hpp"

namespace warren::game::ai {

// Everything that a monster may consider when it decides what to do.
struct DecisionContext {
  const World& world;
  const Level& level;
  const Creature& monster;
  Rng& rng;
  const Creature* target = nullptr;  // The hero it is hunting, or null.
  Point guess;                       // Where the monster believes its target to be.

  [[nodiscard]] bool is_next_to_guess() const { return adjacent(monster.position, guess); }
  [[nodiscard]] bool is_alert() const {
    return !monster.conditions.asleep && !monster.is_helpless() && !monster.has(Trait::held) &&
           monster.as_monster().strategy.vigil == WakeCondition::none;
  }
};

// What a behaviour has decided to do; empty if the behaviour does not apply just now.
using Plan = std::optional<Intent>;

// aiming.cpp
// Returns the direction of the guessed square, if that square is in line, in range and not
// adjacent, and no monster other than a pet is in the way.
[[nodiscard]] std::optional<Direction> line_of_fire(const DecisionContext& context);

// arming.cpp
Plan put_on_armour(const DecisionContext& context);
Plan draw_weapon(const DecisionContext& context);
Plan shoot(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Wield choice);
void carry_out(const RuleContext& context, Creature& monster, intent::Wear choice);
void carry_out(const RuleContext& context, Creature& monster, intent::Throw shot);

// casting.cpp
Plan open_phase(const DecisionContext& context);
Plan choose_power(const DecisionContext& context);
Plan breathe_or_spit(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::UsePower use);

// coveting.cpp
Plan covet(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Retreat to);
void carry_out(const RuleContext& context, Creature& monster, intent::Heal heal);

// officials.cpp
Plan catch_thief(const DecisionContext& context);
Plan keep_shop(const DecisionContext& context);
Plan tend_altar(const DecisionContext& context);
Plan go_off_duty(const DecisionContext& context);
Plan escort(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& keeper, intent::Accuse accusation);
void carry_out(const RuleContext& context, Creature& guard, intent::Demand demand);
void carry_out(const RuleContext& context, Creature& guard, intent::Lead lead);
void carry_out(const RuleContext& context, Creature& guard, intent::Withdraw withdrawal);

// fighting.cpp
Plan attack_under_conflict(const DecisionContext& context);
Plan digest(const DecisionContext& context);
Plan strike_target(const DecisionContext& context);
Plan strike_rival(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Strike strike);
void carry_out(const RuleContext& context, Creature& monster, intent::Digest meal);

// fleeing.cpp
Plan blink_away(const DecisionContext& context);
Plan avoid_ward(const DecisionContext& context);
Plan flee(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Teleport teleport);
void carry_out(const RuleContext& context, Creature& monster, intent::TakeFright fright);

// foraging.cpp
Plan finish_meal(const DecisionContext& context);
Plan find_food(const DecisionContext& context);
Plan collect(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::KeepEating keep_eating);
void carry_out(const RuleContext& context, Creature& monster, intent::Eat eat);
void carry_out(const RuleContext& context, Creature& monster, intent::PickUp pick_up);

// pets.cpp
Plan hunt_for_owner(const DecisionContext& context);
Plan scavenge(const DecisionContext& context);
Plan follow_owner(const DecisionContext& context);
[[nodiscard]] bool dares_attack(const Creature& pet, const Creature& foe);

// hiding.cpp
Plan stay_hidden(const DecisionContext& context);
Plan hide_again(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Hide hide);
void carry_out(const RuleContext& context, Creature& monster, intent::Emerge emerge);

// item_use.cpp
Plan use_item_to_survive(const DecisionContext& context);
Plan use_item_to_prepare(const DecisionContext& context);
Plan attack_with_item(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::UseItem use);
// True if the effect would do nothing for the monster just now.
[[nodiscard]] bool is_pointless(const DecisionContext& context, const Effect& effect);

// positioning.cpp
Plan leave_hazard(const DecisionContext& context);
Plan keep_distance(const DecisionContext& context);

// moving.cpp
Plan move_at_random(const DecisionContext& context);
Plan pursue(const DecisionContext& context);
Plan wander(const DecisionContext& context);
void carry_out(const RuleContext& context, Creature& monster, intent::Stay stay);
void carry_out(const RuleContext& context, Creature& monster, intent::Step step);
void carry_out(const RuleContext& context, Creature& monster, intent::Jump jump);
void carry_out(const RuleContext& context, Creature& monster, const intent::Leave& leave);

}  // namespace warren::game::ai
