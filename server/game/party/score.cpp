#include "game/party/score.hpp"

#include <algorithm>
#include <climits>

namespace warren::game {
namespace {

constexpr int points_per_level = 100;
constexpr int points_for_winning = 25'000;

}  // namespace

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

}  // namespace warren::game
