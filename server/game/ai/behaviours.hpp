// Every behaviour of a monster, by the file that holds it. Each comes in two parts: a plan, which
// only looks, and the carrying out of what was planned. monsters/acting.cpp puts them in order.
#pragma once

#include <optional>

#include "game/ai/intents.hpp"
#include "game/events/rule_context.hpp"

namespace warren::behaviours {

// All that a monster goes by when it decides.
struct Outlook {
  const World& world;
  const Level& level;
  const Creature& monster;
  Rng& rng;
  const Creature* target = nullptr;  // Null for one that is after nobody.
  Point guess;                       // Where it thinks that its target is.

  [[nodiscard]] bool is_beside_its_guess() const { return adjacent(monster.position, guess); }
  [[nodiscard]] bool is_alert() const {
    return !monster.conditions.asleep && !monster.is_helpless() && !monster.has(Trait::held) &&
           monster.as_monster().strategy.vigil == Vigil::none;
  }
};

// Nothing if the behaviour does not apply just now.
using Plan = std::optional<Intent>;

// aiming.cpp
// The direction of its guess, if that is in range, not adjacent, and no other monster is between.
[[nodiscard]] std::optional<Direction> line_of_fire(const Outlook& now);

// arming.cpp
Plan dress(const Outlook& now);
Plan draw_weapon(const Outlook& now);
Plan shoot(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Wield choice);
void carry_out(const Stage& stage, Creature& monster, intent::Wear choice);
void carry_out(const Stage& stage, Creature& monster, intent::Hurl shot);

// casting.cpp
Plan cast(const Outlook& now);
Plan breathe(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Unleash use);

// coveting.cpp
Plan covet(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Retreat to);
void carry_out(const Stage& stage, Creature& monster, intent::Mend mend);

// duties.cpp
Plan catch_thief(const Outlook& now);
Plan keep_shop(const Outlook& now);
Plan tend_altar(const Outlook& now);
Plan go_off_duty(const Outlook& now);
Plan escort(const Outlook& now);
void carry_out(const Stage& stage, Creature& keeper, intent::Accuse accusation);
void carry_out(const Stage& stage, Creature& guard, intent::Demand demand);
void carry_out(const Stage& stage, Creature& guard, intent::Lead lead);
void carry_out(const Stage& stage, Creature& guard, intent::Withdraw withdrawal);

// fighting.cpp
Plan quarrel(const Outlook& now);
Plan digest(const Outlook& now);
Plan strike_target(const Outlook& now);
Plan strike_rival(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Strike strike);
void carry_out(const Stage& stage, Creature& monster, intent::Digest meal);

// fleeing.cpp
Plan blink_away(const Outlook& now);
Plan shy_away(const Outlook& now);
Plan flee(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Teleport teleport);
void carry_out(const Stage& stage, Creature& monster, intent::TakeFright fright);

// foraging.cpp
Plan finish_meal(const Outlook& now);
Plan find_food(const Outlook& now);
Plan collect(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Chew chew);
void carry_out(const Stage& stage, Creature& monster, intent::Eat eat);
void carry_out(const Stage& stage, Creature& monster, intent::Lift lift);

// heeling.cpp
Plan hunt_for_owner(const Outlook& now);
Plan scavenge(const Outlook& now);
Plan heel(const Outlook& now);
[[nodiscard]] bool dares_attack(const Creature& pet, const Creature& foe);

// hiding.cpp
Plan lie_low(const Outlook& now);
Plan hide_again(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Hide hide);
void carry_out(const Stage& stage, Creature& monster, intent::Emerge emerge);

// magic.cpp
Plan save_itself(const Outlook& now);
Plan prepare(const Outlook& now);
Plan zap(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Invoke use);
// Whether it would do nothing for the monster just now.
[[nodiscard]] bool is_pointless(const Outlook& now, const Effect& effect);

// moving.cpp
Plan blunder(const Outlook& now);
Plan pursue(const Outlook& now);
Plan wander(const Outlook& now);
void carry_out(const Stage& stage, Creature& monster, intent::Stay stay);
void carry_out(const Stage& stage, Creature& monster, intent::Step step);
void carry_out(const Stage& stage, Creature& monster, intent::Jump jump);
void carry_out(const Stage& stage, Creature& monster, const intent::Leave& leave);

}  // namespace warren::behaviours
