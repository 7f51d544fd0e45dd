#include "game/party/ending.hpp"

#include <climits>

#include "game/state/dead_heroes.hpp"

namespace warren::game {
namespace {

constexpr int points_per_level = 100;
constexpr int points_for_winning = 25'000;

int score_of(const World& world, const Creature& hero) {
  const HeroPart& self = hero.as_hero();
  std::int64_t score = std::int64_t{points_per_level} * self.deepest + hero.stats.experience;
  if (hero.is_dead()) {
    score += self.last_gold - self.last_gold / 10;
  } else {
    score += points_for_winning + hero.gold;
    for (const Item& item : hero.pack) score += std::int64_t{item.count} * item.kind->worth;
  }
  for (const Challenge* challenge : world.challenges)
    score = std::min<std::int64_t>(score, INT_MAX) * challenge->score_percent / 100;
  return static_cast<int>(std::min<std::int64_t>(score, INT_MAX));
}

std::string cause_of(const World& world, const Creature& hero, EndingKind kind) {
  switch (kind) {
    case EndingKind::won: return "Won, with " + world.content->relic->name.one;
    case EndingKind::gave_up: return "Gave up";
    case EndingKind::expelled: return "Removed from the party";
    default: return "Killed by " + hero.as_hero().killed_by;
  }
}

}  // namespace

Ending ending_of(const World& world, const Creature& hero) {
  const int fallen = world.count_dead_heroes();
  const EndingKind kind = hero.is_dead() ? how_hero_died(hero.as_hero()) : EndingKind::won;
  return {.cause = cause_of(world, hero, kind),
          .score = score_of(world, hero),
          .heroes = fallen + static_cast<int>(world.living_heroes().size()),
          .fallen = fallen,
          .is_last = world.has_ended(),
          .kind = kind};
}

}  // namespace warren::game
