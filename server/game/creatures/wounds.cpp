#include "game/creatures/wounds.hpp"

#include <algorithm>

#include "game/combat/damage.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game {

void tick_wounds(const RuleContext& context, Creature& creature) {
  for (const Trait wound : {Trait::burning, Trait::bleeding}) {
    if (!creature.conditions.turns_left.contains(wound) || context.is_gone(creature)) continue;
    const Creature* giver = giver_of(context.level, creature, wound);
    int damage = context.rng().between(1, 3) + (giver != nullptr ? giver->stats.level / 3 : 0);
    if (creature.is_hero()) damage = std::min(damage, creature.stats.hp - 1);
    deal_damage(context, {credited_for(context.level, creature, wound)}, creature, damage);
  }
}

}  // namespace warren::game
