#include "game/combat/reactions.hpp"

#include <algorithm>

#include "game/combat/delivery.hpp"
#include "game/combat/missiles.hpp"
#include "game/combat/targeting.hpp"
#include "game/primitives/abilities.hpp"

namespace warren::game {
namespace {

bool is_able_to_react(const Creature& user, const Ability& ability) {
  if (turns_until_ready(user, ability) > 0 || (hp_cost_of(user, ability) >= user.stats.hp))
    return false;
  if (ability.attack == AttackKind::none) return true;
  return !user.is_helpless() &&
         (ability.attack != AttackKind::missile || best_missile(user) != nullptr);
}

void set_off(const RuleContext& context, Creature& user, Trigger trigger, Point square,
             Creature* other) {
  if (context.nesting > 0 || (user.is_hero() && !context.puts_at_risk(user))) return;
  for (const Ability* ability : abilities_of(user, trigger)) {
    if (context.is_gone(user)) return;
    const Ability changed = with_talents(user, *ability);
    if (!is_able_to_react(user, changed) ||
        creatures_reached(context, {changed, user, square, other}).empty())
      continue;
    if (context.rng().percent(changed.percent))
      perform_ability(context.nested(), {*ability, user, square, other});
  }
}

}  // namespace

void react(const RuleContext& context, Creature& user, Trigger trigger, Creature& other) {
  set_off(context, user, trigger, other.position, &other);
}

void react(const RuleContext& context, Creature& user, Trigger trigger, Point square) {
  set_off(context, user, trigger, square, nullptr);
}

void react_to_melee(const RuleContext& context, Creature& attacker, Creature& target,
                    bool has_hit) {
  if (!context.is_gone(attacker) && adjacent(attacker.position, target.position))
    react(context, target, has_hit ? Trigger::struck : Trigger::missed, attacker);
  if (!has_hit) return;
  if (target.is_party_member() && attacker.is_hostile_to(target)) {
    for (const CreatureId id : context.level.heroes)
      react(context, context.level.creature(id), Trigger::party_struck, attacker);
  }
  react(context, attacker, Trigger::hit, target);
}

}  // namespace warren::game
