#include "game/state/level.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace warren::game {
namespace {

auto find_living_at(auto& creatures, Point point) -> decltype(&creatures.begin()->second) {
  for (auto& [id, creature] : creatures) {
    if (creature.covers(point) && !creature.is_dead()) return &creature;
  }
  return nullptr;
}

}  // namespace

const Creature* Level::creature_at(Point point) const { return find_living_at(creatures, point); }
Creature* Level::creature_at(Point point) { return find_living_at(creatures, point); }

Creature& Level::add(Creature creature, Point square) {
  ensure(creature_at(square) == nullptr, "two creatures on one square");
  const CreatureId id = creature.id;
  creature.depth = depth;
  creature.position = square;
  if (creature.is_hero()) {
    heroes.insert(std::ranges::lower_bound(heroes, id), id);
  } else {
    chain.insert(chain.begin(), id);
  }
  return creatures.insert(creatures.end(), {id, std::move(creature)});
}

Creature Level::remove(CreatureId id) {
  Creature removed = std::move(creature(id));
  creatures.erase(id);
  std::erase(removed.is_hero() ? heroes : chain, id);
  std::erase_if(departures, [&](const Departure& departure) { return departure.who == id; });
  return removed;
}

void Level::purge_dead() {
  for (const CreatureId id : std::vector(chain)) {
    const auto* guard = creature(id).office<VaultGuard>();
    if (creature(id).is_dead() && (guard == nullptr || guard->corridor.empty())) remove(id);
  }
}

void Level::flag_to_leave(const Departure& departure) {
  ensure(!is_leaving(departure.who), "a creature flagged to leave twice");
  departures.push_back(departure);
}

bool Level::is_leaving(CreatureId id) const {
  return std::ranges::find(departures, id, &Departure::who) != departures.end();
}

bool Level::has_hero_leaving() const {
  return std::ranges::any_of(
      departures, [&](const Departure& departure) { return creature(departure.who).is_hero(); });
}

}  // namespace warren::game
