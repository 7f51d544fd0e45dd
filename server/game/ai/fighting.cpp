// Blows by hand: at a hero, at a pet, or under conflict at anybody.
#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/combat/melee.hpp"
#include "game/creatures/grips.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/sides.hpp"

namespace warren::game::ai {
namespace {

template <class Suits>
std::vector<const Creature*> neighbours(const DecisionContext& now, Suits suits) {
  std::vector<const Creature*> found;
  for (const auto& [id, other] : now.level.creatures) {
    if (adjacent(other.position, now.monster.position) && !other.is_hero() && !other.is_dead() &&
        !other.is_concealed() && !now.level.is_leaving(id) && suits(other)) {
      found.push_back(&other);
    }
  }
  return found;
}

bool feels_conflict(const Level& level, const Creature& monster) {
  constexpr int reach_squared = 64;
  return std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    return squared_distance(hero.position, monster.position) <= reach_squared &&
           hero.has(Trait::conflict) && has_clear_line(level, hero.position, monster.position);
  });
}

}  // namespace

Plan attack_under_conflict(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (!feels_conflict(now.level, monster) || monster.has(Trait::blind) ||
      monster.has(Trait::nemesis) || monster.as_monster().grip || !now.is_alert()) {
    return std::nullopt;
  }
  const auto others = neighbours(now, [](const Creature&) { return true; });
  if (others.empty() || saves_against_magic(monster, now.rng)) return std::nullopt;
  const Creature* other = now.rng.pick(others);
  return intent::Strike{other->id, other->position};
}

Plan digest(const DecisionContext& now) {
  if (!now.monster.as_monster().grip || swallower_of(now.level, *now.target) != &now.monster)
    return std::nullopt;
  return intent::Digest{now.target->id};
}

// The stunned and the invisible shift about first, if they can.
Plan strike_target(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (!now.is_beside_its_guess()) return std::nullopt;
  if (monster.has(Trait::stunned) || (monster.is_invisible() && now.rng.one_in(3))) {
    if (const auto square = step_towards(now.level, monster, now.guess, now.rng))
      return intent::Step{square};
  }
  if (swallower_of(now.level, *now.target) != nullptr) return intent::Stay{};
  return intent::Strike{now.target->id, now.guess};
}

Plan strike_rival(const DecisionContext& now) {
  const auto rivals = neighbours(now, [&](const Creature& other) {
    return are_enemies(now.monster, other) &&
           (!now.monster.is_pet() || dares_attack(now.monster, other));
  });
  return rivals.empty() ? std::nullopt
                        : Plan(intent::Strike{rivals.front()->id, rivals.front()->position});
}

void carry_out(const RuleContext& context, Creature& monster, intent::Strike strike) {
  Creature& foe = context.level.creature(strike.foe);
  monster.as_monster().meal_left = 0;
  if (strike.square != foe.position) return context.emit_fact(Fact::struck_air, monster, foe);
  if (!foe.is_hero()) return melee_with_counterattack(context, monster, foe);
  if (is_warded(context.level, foe.position) && !monster.as_monster().has_fought_here)
    context.emit_fact(Fact::defied_ward, monster, foe);
  melee(context, monster, foe);
}

void carry_out(const RuleContext& context, Creature& monster, intent::Digest meal) {
  digest_hero(context, monster, context.level.creature(meal.hero));
}

}  // namespace warren::game::ai
