#include "game/creatures/hunger.hpp"

#include "game/creatures/conditions.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {
namespace {

int appetite_percent(const Creature& hero) {
  int percent = 100;
  for (const Item& item : hero.pack) {
    if (item.is_working()) percent += item.kind->appetite_percent;
  }
  return std::max(0, percent);
}

Fact fact_of(Hunger hunger) {
  if (hunger == Hunger::hungry) return Fact::hungry;
  return hunger == Hunger::weak ? Fact::weak : Fact::starving;
}

}  // namespace

Hunger hunger_of(const Creature& hero) {
  const int food = hero.as_hero().food.value_or(starting_food);
  if (food <= 0) return Hunger::starving;
  if (food < 150) return Hunger::weak;
  return food < 300 ? Hunger::hungry : Hunger::fed;
}

bool is_full(const Creature& hero) { return hero.as_hero().food.value_or(0) > max_food - 200; }

void nourish(const RuleContext& context, Creature& hero, int turns) {
  if (std::optional<int>& food = hero.as_hero().food) {
    *food = std::clamp(*food + std::min(turns, max_food), 0, max_food);
  }
  if (turns > 0) context.emit_fact(Fact::fed, hero);
}

void digest(const RuleContext& context, Creature& hero) {
  std::optional<int>& food = hero.as_hero().food;
  if (!food) return;
  const Hunger before = hunger_of(hero);
  const int appetite =
      appetite_percent(hero) * rules_on(context.world, context.level).hunger_percent / 100;
  *food = std::max(0, *food - appetite / 100 - (context.rng().percent(appetite % 100) ? 1 : 0));
  if (const Hunger after = hunger_of(hero); after != before) {
    context.emit_fact(fact_of(after), hero);
    context.emit_alarm(hero, Alarm::ailing);
  } else if (after == Hunger::starving && !hero.is_helpless() && context.rng().percent(21)) {
    make_helpless(context, hero, context.rng().between(4, 11), Helplessness::fainted);
  }
}

}  // namespace warren::game
