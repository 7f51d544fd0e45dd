#include "game/state/level.hpp"

#include <algorithm>
#include <utility>

#include "core/errors.hpp"

namespace warren::game {
namespace {

std::uint16_t number_in_index(const Level& level, CreatureId who) {
  return static_cast<std::uint16_t>(level.creatures.place_of(who) + 1);
}

// A tail needs this only when its worm is added, since it then follows where the head has been.
void index_body(Level& level, const Creature& creature) {
  const std::uint16_t number = number_in_index(level, creature.id);
  level.index.occupants[creature.position] = number;
  if (creature.is_hero() || !creature.as_monster().tail) return;
  for (const Point square : creature.as_monster().tail->squares)
    level.index.occupants[square] = number;
}

// These two follow the places in Level::creatures, when one has been added or is to be removed.
void shift_numbers_up(SquareIndex& index, std::uint16_t added) {
  for (int square = 0; square < map_area; ++square) {
    std::uint16_t& number = index.occupants[square];
    number = static_cast<std::uint16_t>(number >= added ? number + 1 : number);
  }
}

void shift_numbers_down(SquareIndex& index, std::uint16_t removed) {
  for (int square = 0; square < map_area; ++square) {
    std::uint16_t& number = index.occupants[square];
    const int kept = number == removed ? 0 : number;
    number = static_cast<std::uint16_t>(kept > removed ? kept - 1 : kept);
  }
}

bool may_glow(const Creature& creature) {
  return !creature.is_hero() && !creature.is_dead() &&
         creature.apparent_species().traits.contains(Trait::lights);
}

// `kind` is null for no hazard. Returns true if this changes what can be seen.
bool index_hazard(SquareIndex& index, Point point, const HazardKind* kind) {
  const std::size_t square = index_of(point);
  const bool hides = kind != nullptr && kind->blocks_sight;
  const bool glows = kind != nullptr && kind->glows;
  const bool changes_sight = index.hides[square] != hides || index.glows[square] != glows;
  index.has_hazard[square] = kind != nullptr;
  index.hides[square] = hides;
  index.glows[square] = glows;
  return changes_sight;
}

}  // namespace

void Level::set_square(Point point, const Square& square) {
  squares.set(point, square);
  timers.erase(point);
  under_boulders.erase(point);
  if (!is_clear(square.terrain)) remove_hazard(point);
  sight_is_stale = true;
}

void Level::set_terrain(Point point, Terrain terrain) {
  const Square& old = squares[point];
  set_square(point,
             {.terrain = terrain, .lit = old.lit, .secluded = old.secluded, .place = old.place});
}

void Level::set_terrain(Point point, const TerrainKind& kind, const Origin& origin) {
  set_terrain(point, kind.acts_as);
  if (!kind.is_plain) squares.set(point, &Square::kind, &kind);
  if (kind.changes_by(TerrainCause::time)) timers[point] = {kind.turns, origin};
}

void Level::set_facade(Point point, std::optional<Terrain> facade, const TerrainKind* kind) {
  squares.set(point, &Square::facade, facade);
  squares.set(point, &Square::kind, kind);
  sight_is_stale = true;
}

void Level::light_up(Point point) {
  squares.set(point, &Square::lit, true);
  sight_is_stale = true;
}

void Level::set_hazard(Point point, Hazard hazard) {
  hazard.id = ++last_hazard_id;
  hazards[point] = hazard;
  sight_is_stale |= index_hazard(index, point, hazard.kind);
}

void Level::remove_hazard(Point point) {
  if (hazards.erase(point) > 0) sight_is_stale |= index_hazard(index, point, nullptr);
}

Creature& Level::add(Creature creature, Point square) {
  ensure(creature_at(square) == nullptr, "two creatures on one square");
  const CreatureId who = creature.id;
  creature.level_id = id;
  creature.position = square;
  if (creature.is_hero()) {
    heroes.insert(std::ranges::lower_bound(heroes, who), who);
  } else {
    chain.insert(chain.begin(), who);
  }
  Creature& added = creatures.insert(creatures.end(), {who, std::move(creature)});
  shift_numbers_up(index, number_in_index(*this, who));
  index_body(*this, added);
  sight_is_stale |= may_glow(added);
  return added;
}

Creature Level::remove(CreatureId who) {
  Creature removed = std::move(creature(who));
  shift_numbers_down(index, number_in_index(*this, who));
  creatures.erase(who);
  sight_is_stale |= may_glow(removed);
  std::erase(removed.is_hero() ? heroes : chain, who);
  std::erase_if(departures, [&](const Departure& departure) { return departure.who == who; });
  return removed;
}

void Level::move(Creature& creature, Point square) {
  creature.position = square;
  index.occupants[square] = number_in_index(*this, creature.id);
}

void Level::rebuild_index() {
  index = {};
  for (const auto& [who, one] : creatures) {
    if (!one.is_dead()) index_body(*this, one);
  }
  for (const auto& [point, hazard] : hazards) index_hazard(index, point, hazard.kind);
}

void Level::purge_dead() {
  if (std::ranges::none_of(creatures, [](const auto& entry) { return entry.second.is_dead(); }))
    return;
  for (const CreatureId who : std::vector(chain)) {
    const auto* guard = creature(who).office<VaultGuard>();
    if (creature(who).is_dead() && (guard == nullptr || guard->corridor.empty())) remove(who);
  }
}

void Level::flag_to_leave(const Departure& departure) {
  ensure(!is_leaving(departure.who), "a creature flagged to leave twice");
  departures.push_back(departure);
}

bool Level::is_leaving(CreatureId who) const {
  return std::ranges::find(departures, who, &Departure::who) != departures.end();
}

bool Level::has_hero_leaving() const {
  return std::ranges::any_of(
      departures, [&](const Departure& departure) { return creature(departure.who).is_hero(); });
}

}  // namespace warren::game
