// How monsters go into hiding, stay there, and dig out of graves.
#include "game/ai/behaviours.hpp"
#include "game/ai/waking.hpp"
#include "game/creatures/disguises.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::ai {

Plan stay_hidden(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (monster.is_hiding(HidingPlace::buried) && is_disturbed(context.level, monster, context.rng))
    return intent::Emerge{};
  if (monster.is_hiding(HidingPlace::under_item) && !context.level.piles.contains(monster.position))
    return intent::Emerge{};
  return is_waiting_in_hiding(monster) ? Plan(intent::Stay{}) : std::nullopt;
}

Plan hide_again(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!can_hide(context.level, monster) || party_sees(context.level, monster.position))
    return std::nullopt;
  const bool hides =
      monster.has(Trait::aquatic)
          ? (monster.has(Trait::fleeing) || !is_beside_a_hero(context.level, monster)) &&
                context.rng.one_in(4)
          : !(is_beside_a_hero(context.level, monster) && party_senses_monsters(context.level)) &&
                context.rng.one_in(3);
  return hides ? Plan(intent::Hide{}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Hide /*hide*/) {
  hide(context.world, context.level, monster, context.rng());
}

void carry_out(const RuleContext& context, Creature& monster, intent::Emerge /*emerge*/) {
  unmask(context, monster);
}

}  // namespace warren::game::ai
