// How monsters go after items on the floor, to eat them or to keep them.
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

// Plans to take a wanted item that is underfoot, or else to step towards the nearest one in sight.
template <class TakeIntent, class Wants>
Plan go_for_item(const DecisionContext& context, Wants wants) {
  const Point here = context.monster.position;
  // A monster that is hunting turns aside only for an item that is nearer than its target.
  int range = context.target != nullptr
                  ? std::min(foraging_range, step_distance(here, context.guess) - 2)
                  : foraging_range;
  std::optional<Point> goal;
  for (const auto& [square, pile] : context.level.piles) {
    const int distance = step_distance(here, square);
    if (distance > range) continue;
    const auto item = std::ranges::find_if(pile, wants);
    if (item == pile.end()) continue;
    if (distance == 0) return TakeIntent{static_cast<std::size_t>(item - pile.begin())};
    if (context.monster.has(Trait::blind) || context.level.creature_at(square) != nullptr ||
        is_scary(context.level, square) || !has_clear_line(context.level, here, square)) {
      continue;
    }
    goal = square;
    range = distance;
  }
  return goal ? Plan(intent::Step{step_towards(context.level, context.monster, *goal, context.rng)})
              : std::nullopt;
}

}  // namespace

Plan finish_meal(const DecisionContext& context) {
  return context.monster.as_monster().meal_left > 0 ? Plan(intent::KeepEating{}) : std::nullopt;
}

Plan find_food(const DecisionContext& context) {
  if (!context.monster.is_pet() && !context.monster.has(Trait::eats_metal)) return std::nullopt;
  return go_for_item<intent::Eat>(
      context, [&](const Item& item) { return would_eat(context.monster, item); });
}

Plan collect(const DecisionContext& context) {
  return go_for_item<intent::PickUp>(context, [&](const Item& item) {
    return wants_to_pick_up(context.world, context.monster, item);
  });
}

void carry_out(const RuleContext& /*context*/, Creature& monster,
               intent::KeepEating /*keep_eating*/) {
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

void carry_out(const RuleContext& context, Creature& monster, intent::PickUp pick_up) {
  Item item = take_from_pile(context.level, monster.position, pick_up.index);
  context.emit_fact(Fact::took, monster, describe(context.world, item));
  if (item.kind->family == Family::gold) {
    monster.gold += std::min(item.count, max_gold - monster.gold);
    return use_up(context, item);
  }
  add_to_pack(monster, std::move(item));
  monster.as_monster().must_review_gear = true;
}

}  // namespace warren::game::ai
