#include "game/heroes/ending.hpp"

#include <climits>

namespace warren {
namespace {

constexpr int points_per_level = 100;
constexpr int points_for_winning = 25'000;

int score_of(const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  std::int64_t score = std::int64_t{points_per_level} * self.deepest + hero.stats.experience;
  if (hero.is_dead()) {
    score += self.last_gold - self.last_gold / 10;
  } else {
    score += points_for_winning + hero.gold;
    for (const Item& item : hero.pack) score += std::int64_t{item.count} * item.kind->worth;
  }
  return static_cast<int>(std::min<std::int64_t>(score, INT_MAX));
}

}  // namespace

Ending ending_of(const World& world, const Creature& hero) {
  const auto fallen = static_cast<int>(std::ranges::count_if(
      world.absent, [](const auto& entry) { return entry.second.is_dead(); }));
  return {.cause = hero.is_dead() ? "Killed by " + hero.as_hero().killed_by
                                  : "Won, with " + world.content->relic->name.one,
          .score = score_of(hero),
          .heroes = fallen + static_cast<int>(world.living_heroes().size()),
          .fallen = fallen,
          .is_last = world.has_ended()};
}

}  // namespace warren
