// Melee attacks by a monster: on a hero, on a pet, or under conflict on any other monster.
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

// The result is sorted by id.
template <class Predicate>
std::vector<const Creature*> neighbours(const DecisionContext& context, Predicate matches) {
  std::vector<const Creature*> found;
  for (const Direction direction : all_directions) {
    const Point square = context.monster.position + direction;
    const Creature* other = context.level.creature_at(square);
    if (other != nullptr && other->position == square && !other->is_hero() &&
        !other->is_concealed() && !context.level.is_leaving(other->id) && matches(*other)) {
      found.push_back(other);
    }
  }
  std::ranges::sort(found, {}, &Creature::id);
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

Plan attack_under_conflict(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!feels_conflict(context.level, monster) || monster.has(Trait::blind) ||
      monster.has(Trait::nemesis) || monster.has(Trait::boss) || monster.as_monster().grip ||
      !context.is_alert()) {
    return std::nullopt;
  }
  const auto others = neighbours(context, [](const Creature&) { return true; });
  if (others.empty() || saves_against_magic(monster, context.rng)) return std::nullopt;
  const Creature* other = context.rng.pick(others);
  return intent::Strike{other->id, other->position};
}

Plan digest(const DecisionContext& context) {
  if (!context.monster.as_monster().grip ||
      swallower_of(context.level, *context.target) != &context.monster)
    return std::nullopt;
  return intent::Digest{context.target->id};
}

// A stunned or invisible monster may take a step instead of attacking, if it can.
Plan strike_target(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!context.is_next_to_guess()) return std::nullopt;
  if (monster.has(Trait::stunned) || (monster.is_invisible() && context.rng.one_in(3))) {
    if (const auto square = step_towards(context.level, monster, context.guess, context.rng))
      return intent::Step{square};
  }
  if (swallower_of(context.level, *context.target) != nullptr) return intent::Stay{};
  return intent::Strike{context.target->id, context.guess};
}

Plan strike_rival(const DecisionContext& context) {
  const auto rivals = neighbours(context, [&](const Creature& other) {
    return are_enemies(context.monster, other) &&
           (!context.monster.is_pet() || dares_attack(context.monster, other));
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
