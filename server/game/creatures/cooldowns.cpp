#include "game/creatures/cooldowns.hpp"

#include <algorithm>

#include "game/primitives/clocks.hpp"

namespace warren::game {

void reduce_cooldowns(Creature& creature, int turns) {
  for (auto& [key, left] : creature.cooldowns) left -= std::clamp(turns, 0, left);
  std::erase_if(creature.cooldowns, [](const auto& entry) { return entry.second == 0; });
}

void tick_hero_cooldowns(const Level& level, Creature& hero) {
  if (hero.cooldowns.empty()) return;
  const std::vector<Point>& trail = hero.as_hero().trail;
  const bool has_moved_on = std::ranges::find(trail, hero.position) == trail.end();
  if (has_moved_on || is_in_a_fight(level, hero))
    reduce_cooldowns(hero, hero.has(Trait::focused) && hero.as_hero().turn % 2 == 0 ? 2 : 1);
}

}  // namespace warren::game
