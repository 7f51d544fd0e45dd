#include "game/primitives/talents.hpp"

#include <algorithm>

namespace warren::game {

std::vector<int> levels_with_a_choice(const Creature& hero) {
  const std::vector<const Talent*>& picked = hero.as_hero().talents;
  std::vector<int> levels;
  for (const auto& [level, offers] : hero.as_hero().role->talents) {
    if (level <= hero.stats.level && std::ranges::find_first_of(offers, picked) == offers.end())
      levels.push_back(level);
  }
  return levels;
}

const Talent* find_offer(const Creature& hero, std::string_view key) {
  for (const int level : levels_with_a_choice(hero)) {
    const std::vector<const Talent*>& offers = hero.as_hero().role->talents.at(level);
    if (const auto found = std::ranges::find(offers, key, &Talent::key); found != offers.end())
      return *found;
  }
  return nullptr;
}

}  // namespace warren::game
