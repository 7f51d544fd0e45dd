#include "game/party/alarms.hpp"

#include <algorithm>

#include "game/primitives/map_memory.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {
namespace {

// The result is sorted by id.
std::vector<CreatureId> foes_in_sight(const Level& level, const Creature& hero) {
  std::vector<CreatureId> foes;
  for (const auto& [id, other] : level.creatures) {
    if (other.is_hostile_to(hero) && !other.is_dead() && sees_creature(hero, other))
      foes.push_back(id);
  }
  return foes;
}

}  // namespace

void raise_sighting_alarms(World& world, Events& events) {
  for (auto& [level_id, level] : world.levels.unpacked()) {
    refresh_sight(level);
    if (!level.heroes.empty()) remember_visible_piles(level);
    for (const CreatureId id : level.heroes) {
      Creature& hero = level.creature(id);
      std::vector<CreatureId> foes = foes_in_sight(level, hero);
      if (!std::ranges::includes(hero.as_hero().foes_in_sight, foes)) {
        events.emplace_back(Alarmed{id, Alarm::hostile_in_sight});
      }
      hero.as_hero().foes_in_sight = std::move(foes);
    }
  }
}

}  // namespace warren::game
