#include "game/society/temples.hpp"

#include "core/action.hpp"
#include "game/primitives/placement.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/offices.hpp"

namespace warren {
namespace {

constexpr int sure_protection = 9;
constexpr int most_protection = 20;

int protection_bought(int protection, Rng& rng) {
  if (protection == 0) return rng.between(2, 4);
  if (protection >= most_protection) return 0;
  return protection < sure_protection || rng.one_in(protection) ? 1 : 0;
}

}  // namespace

void ordain(const Level& level, Creature& priest) {
  const Point altar = find_terrain(level, Terrain::altar).value_or(priest.position);
  appoint(priest, Priest{{level.depth, altar}});
}

int donation_asked_of(const Creature& hero) { return donation_per_level * hero.stats.level; }

// Half as much again is showing off, and like too little it earns only thanks and some virtue.
void donate(const Stage& stage, Creature& priest, Creature& hero, int gold) {
  const int asked = donation_asked_of(hero);
  hero.gold -= gold;
  stage.note(Fact::paid, hero, priest, std::to_string(gold));
  const bool is_fitting = gold >= asked && gold < asked + asked / 2;
  const int points = is_fitting ? protection_bought(hero.as_hero().protection, stage.rng()) : 0;
  hero.as_hero().protection += points;
  if (points > 0) {
    stage.note(Fact::protected_by_prayer, hero);
  } else {
    stage.note(Fact::thanked, priest, hero);
  }
  change_virtue(stage, hero, gold / (asked / 8));
}

}  // namespace warren
