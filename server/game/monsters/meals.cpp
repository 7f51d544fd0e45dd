#include "game/monsters/meals.hpp"

#include "game/items/pack.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game {
namespace {

constexpr int food_when_sated = 3'000;

bool is_metal(const ItemKind& kind) {
  const bool is_gear = kind.family == Family::weapon || kind.family == Family::armour;
  return is_gear && !kind.rustproof && kind.slot != Slot::cloak;
}

bool is_wholesome(const Item& item) {
  if (item.kind->family != Family::food) return false;
  return !item.remains ||
         (!item.remains->is_rotten() && !item.remains->species->traits.contains(Trait::poisonous));
}

int turns_to_eat(const Item& food) {
  if (is_metal(*food.kind)) return weight_of(food) / 2 + 1;
  return food.remains ? 3 + weight_of(food) / 64 : 1 + weight_of(food) / 5;
}

// Returns how many turns a meal feeds a pet for. The same food lasts a pet longer than a hero.
int turns_of_food(const Item& food) {
  constexpr int base_turns = 400;
  if (food.kind->is_treat) return 4 * base_turns;
  int turns = base_turns + 2 * weight_of(food);
  for (const Effect& effect : food.kind->use.effects) {
    if (effect.rule->key == "feed") turns += effect.amount.twice_the_mean() / 2;
  }
  return turns;
}

}  // namespace

bool would_eat(const Creature& monster, const Item& item) {
  if (item.tag || item.bound_to) return false;
  if (monster.has(Trait::eats_metal)) return is_metal(*item.kind);
  if (!monster.is_pet() || !needs_food(monster) || !is_wholesome(item)) return false;
  const bool is_scraps = item.remains || item.kind->is_treat;
  return is_hungry_pet(monster) || (is_scraps && monster.as_monster().pet->food < food_when_sated);
}

void start_meal(const RuleContext& context, Creature& monster, const Item& food) {
  context.emit_fact(Fact::ate, monster, describe(context.world, food));
  use_up(context, food);
  monster.as_monster().meal_left = turns_to_eat(food);
  if (monster.is_pet()) feed_pet(context, monster, turns_of_food(food));
}

bool takes_thrown_food(const Creature& thrower, const Creature& monster, const Item& item) {
  if (!thrower.is_hero() || monster.is_hero() || monster.is_helpless() || !is_wholesome(item))
    return false;
  return monster.is_pet() ? needs_food(monster)
                          : monster.has(Trait::domestic) && is_tameable(monster);
}

void catch_food(const RuleContext& context, const Creature& thrower, Creature& monster,
                const Item& food) {
  if (!monster.is_pet()) make_pet(context, thrower, monster);
  start_meal(context, monster, food);
}

}  // namespace warren::game
