// Going into hiding, staying there, and digging out of a grave.
#include "game/ai/behaviours.hpp"
#include "game/ai/waking.hpp"
#include "game/creatures/disguises.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::ai {

Plan stay_hidden(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (monster.is_under(HidingPlace::buried) && is_disturbed(now.level, monster, now.rng))
    return intent::Emerge{};
  if (monster.is_under(HidingPlace::under_item) && !now.level.piles.contains(monster.position))
    return intent::Emerge{};
  return is_waiting_in_hiding(monster) ? Plan(intent::Stay{}) : std::nullopt;
}

Plan hide_again(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (!can_hide(now.level, monster) || party_sees(now.level, monster.position)) return std::nullopt;
  const bool hides =
      monster.has(Trait::aquatic)
          ? (monster.has(Trait::fleeing) || !is_beside_a_hero(now.level, monster)) &&
                now.rng.one_in(4)
          : !(is_beside_a_hero(now.level, monster) && party_senses_monsters(now.level)) &&
                now.rng.one_in(3);
  return hides ? Plan(intent::Hide{}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Hide /*hide*/) {
  hide(context.world, context.level, monster, context.rng());
}

void carry_out(const RuleContext& context, Creature& monster, intent::Emerge /*emerge*/) {
  unmask(context, monster);
}

}  // namespace warren::game::ai
