#include "game/society/temples.hpp"

#include "core/action.hpp"
#include "game/primitives/placement.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/offices.hpp"

namespace warren::game {
namespace {

constexpr int max_guaranteed_protection = 9;
constexpr int max_protection = 20;

int protection_bought(int protection, Rng& rng) {
  if (protection == 0) return rng.between(2, 4);
  if (protection >= max_protection) return 0;
  return protection < max_guaranteed_protection || rng.one_in(protection) ? 1 : 0;
}

}  // namespace

void assign_altar(const Level& level, Creature& priest) {
  const Point altar = find_terrain(level, Terrain::altar).value_or(priest.position);
  assign_office(priest, Priest{{level.id, altar}});
}

int donation_asked_of(const Creature& hero) { return donation_per_level * hero.stats.level; }

// Giving half as much again as was asked is showing off. Like giving too little, it earns only
// thanks and some virtue.
void donate(const RuleContext& context, Creature& priest, Creature& hero, int gold) {
  const int asked = donation_asked_of(hero);
  hero.gold -= gold;
  context.emit_fact(Fact::paid, hero, priest, gold);
  const bool is_right_amount = gold >= asked && gold < asked + asked / 2;
  const int points =
      is_right_amount ? protection_bought(hero.as_hero().protection, context.rng()) : 0;
  hero.as_hero().protection += points;
  if (points > 0) {
    context.emit_fact(Fact::protected_by_prayer, hero);
  } else {
    context.emit_fact(Fact::thanked, priest, hero);
  }
  change_virtue(context, hero, gold / (asked / 8));
}

}  // namespace warren::game
