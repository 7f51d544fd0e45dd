// Going after things on the floor, to eat them or to keep them.
#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/gear.hpp"
#include "game/monsters/meals.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::ai {
namespace {

constexpr int foraging_range = 5;

// It takes what is underfoot, or else makes for the nearest that it can see.
template <class Take, class Wants>
Plan go_for(const DecisionContext& now, Wants wants) {
  const Point here = now.monster.position;
  // A hero who is nearer than the thing comes first.
  int range = now.target != nullptr ? std::min(foraging_range, step_distance(here, now.guess) - 2)
                                    : foraging_range;
  std::optional<Point> goal;
  for (const auto& [square, pile] : now.level.piles) {
    const int distance = step_distance(here, square);
    if (distance > range) continue;
    const auto item = std::ranges::find_if(pile, wants);
    if (item == pile.end()) continue;
    if (distance == 0) return Take{static_cast<std::size_t>(item - pile.begin())};
    if (now.monster.has(Trait::blind) || now.level.creature_at(square) != nullptr ||
        is_scary(now.level, square) || !has_clear_line(now.level, here, square)) {
      continue;
    }
    goal = square;
    range = distance;
  }
  return goal ? Plan(intent::Step{step_towards(now.level, now.monster, *goal, now.rng)})
              : std::nullopt;
}

}  // namespace

Plan finish_meal(const DecisionContext& now) {
  return now.monster.as_monster().meal_left > 0 ? Plan(intent::KeepEating{}) : std::nullopt;
}

Plan find_food(const DecisionContext& now) {
  if (!now.monster.is_pet() && !now.monster.has(Trait::eats_metal)) return std::nullopt;
  return go_for<intent::Eat>(now, [&](const Item& item) { return would_eat(now.monster, item); });
}

Plan collect(const DecisionContext& now) {
  return go_for<intent::PickUp>(
      now, [&](const Item& item) { return likes(now.world, now.monster, item); });
}

void carry_out(const RuleContext& /*stage*/, Creature& monster, intent::KeepEating /*chew*/) {
  --monster.as_monster().meal_left;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Eat eat) {
  Item food = take_from_pile(context.level, monster.position, eat.index);
  if (food.count > 1) {
    Item rest = food;
    --rest.count;
    food.count = 1;
    put_down(context.level, monster.position, std::move(rest));
  }
  start_meal(context, monster, food);
}

void carry_out(const RuleContext& context, Creature& monster, intent::PickUp lift) {
  Item item = take_from_pile(context.level, monster.position, lift.index);
  context.emit_fact(Fact::took, monster, describe(context.world, item));
  if (item.kind->family == Family::gold) {
    monster.gold += std::min(item.count, most_gold - monster.gold);
    return use_up(context, item);
  }
  add_to_pack(monster, std::move(item));
  monster.as_monster().must_review_gear = true;
}

}  // namespace warren::game::ai
