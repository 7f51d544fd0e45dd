// Every behaviour of a monster, by the file that holds it. Each comes in two parts: a plan, which
// only looks, and the carrying out of what was planned. monsters/acting.cpp puts them in order.
#pragma once

#include <optional>

#include "game/ai/intents.hpp"
#include "game/events/rule_context.hpp"

namespace warren::game::ai {

// All that a monster goes by when it decides.
struct DecisionContext {
  const World& world;
  const Level& level;
  const Creature& monster;
  Rng& rng;
  const Creature* target = nullptr;  // Null for one that is after nobody.
  Point guess;                       // Where it thinks that its target is.

  [[nodiscard]] bool is_beside_its_guess() const { return adjacent(monster.position, guess); }
  [[nodiscard]] bool is_alert() const {
    return !monster.conditions.asleep && !monster.is_helpless() && !monster.has(Trait::held) &&
           monster.as_monster().strategy.vigil == WakeCondition::none;
  }
};

// Nothing if the behaviour does not apply just now.
using Plan = std::optional<Intent>;

// aiming.cpp
// The direction of its guess, if that is in range, not adjacent, and no other monster is between.
[[nodiscard]] std::optional<Direction> line_of_fire(const DecisionContext& now);

// arming.cpp
Plan put_on_armour(const DecisionContext& now);
Plan draw_weapon(const DecisionContext& now);
Plan shoot(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Wield choice);
void carry_out(const RuleContext& context, Creature& monster, intent::Wear choice);
void carry_out(const RuleContext& context, Creature& monster, intent::Throw shot);

// casting.cpp
Plan cast(const DecisionContext& now);
Plan breathe(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::UsePower use);

// coveting.cpp
Plan covet(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Retreat to);
void carry_out(const RuleContext& context, Creature& monster, intent::Heal mend);

// duties.cpp
Plan catch_thief(const DecisionContext& now);
Plan keep_shop(const DecisionContext& now);
Plan tend_altar(const DecisionContext& now);
Plan go_off_duty(const DecisionContext& now);
Plan escort(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& keeper, intent::Accuse accusation);
void carry_out(const RuleContext& context, Creature& guard, intent::Demand demand);
void carry_out(const RuleContext& context, Creature& guard, intent::Lead lead);
void carry_out(const RuleContext& context, Creature& guard, intent::Withdraw withdrawal);

// fighting.cpp
Plan attack_under_conflict(const DecisionContext& now);
Plan digest(const DecisionContext& now);
Plan strike_target(const DecisionContext& now);
Plan strike_rival(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Strike strike);
void carry_out(const RuleContext& context, Creature& monster, intent::Digest meal);

// fleeing.cpp
Plan blink_away(const DecisionContext& now);
Plan avoid_ward(const DecisionContext& now);
Plan flee(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Teleport teleport);
void carry_out(const RuleContext& context, Creature& monster, intent::TakeFright fright);

// foraging.cpp
Plan finish_meal(const DecisionContext& now);
Plan find_food(const DecisionContext& now);
Plan collect(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::KeepEating chew);
void carry_out(const RuleContext& context, Creature& monster, intent::Eat eat);
void carry_out(const RuleContext& context, Creature& monster, intent::PickUp lift);

// heeling.cpp
Plan hunt_for_owner(const DecisionContext& now);
Plan scavenge(const DecisionContext& now);
Plan follow_owner(const DecisionContext& now);
[[nodiscard]] bool dares_attack(const Creature& pet, const Creature& foe);

// hiding.cpp
Plan stay_hidden(const DecisionContext& now);
Plan hide_again(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Hide hide);
void carry_out(const RuleContext& context, Creature& monster, intent::Emerge emerge);

// magic.cpp
Plan use_item_to_survive(const DecisionContext& now);
Plan use_item_to_prepare(const DecisionContext& now);
Plan zap(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::UseItem use);
// Whether it would do nothing for the monster just now.
[[nodiscard]] bool is_pointless(const DecisionContext& now, const Effect& effect);

// moving.cpp
Plan move_at_random(const DecisionContext& now);
Plan pursue(const DecisionContext& now);
Plan wander(const DecisionContext& now);
void carry_out(const RuleContext& context, Creature& monster, intent::Stay stay);
void carry_out(const RuleContext& context, Creature& monster, intent::Step step);
void carry_out(const RuleContext& context, Creature& monster, intent::Jump jump);
void carry_out(const RuleContext& context, Creature& monster, const intent::Leave& leave);

}  // namespace warren::game::ai
