#include "game/primitives/map_memory.hpp"

#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

Sight floor_sensed_by_party(const Level& level) {
  Sight sensed;
  for (const CreatureId id : level.heroes) {
    const Creature& hero = level.creature(id);
    if (senses_floor(level, hero)) sensed |= hero.as_hero().sight;
  }
  return sensed;
}

std::uint8_t number_of_seen_kind(Level& level, const TerrainKind& kind) {
  std::vector<const TerrainKind*>& seen = level.seen_kinds;
  const std::size_t place = std::ranges::find(seen, &kind) - seen.begin();
  if (place == max_legend_entries) return 0;
  if (place == seen.size()) seen.push_back(&kind);
  return static_cast<std::uint8_t>(place + 1);
}

}  // namespace

RememberedSquare note_sight_of(Level& level, const Square& square) {
  const Terrain terrain = square.facade.value_or(square.terrain);
  return {terrain == Terrain::rock ? Terrain::stone : terrain,
          square.kind != nullptr ? number_of_seen_kind(level, *square.kind) : std::uint8_t{0}};
}

void remember_adjacent_squares(Level& level, Point centre) {
  remember(level, centre);
  for (const Direction direction : all_directions) {
    const Point square = centre + direction;
    if (!on_map(square)) continue;
    if (!is_wall(level.terrain(square))) {
      remember(level, square);
    } else if (level.remembered[square] == Terrain::rock) {
      level.remembered.set(square, Terrain::stone);
    }
  }
}

void remember_visible_piles(Level& level) {
  const Sight sensed = floor_sensed_by_party(level);
  const auto is_sensed = [&](Point square) { return sensed[index_of(square)]; };
  std::erase_if(level.traps,
                [&](const auto& entry) { return entry.second.spent && is_sensed(entry.first); });
  for (auto& [square, trap] : level.traps) {
    trap.known = trap.known || (trap.kind->evident && is_sensed(square));
  }

  std::map<Point, RememberedPile> seen;
  for (const auto& [square, pile] : level.piles) {
    if (is_sensed(square)) seen[square] = {pile.back(), false, static_cast<int>(pile.size()) - 1};
  }
  for (const auto& [id, creature] : level.creatures) {
    // A mimic that poses as an item is remembered as a pile, unless it is on a real one.
    const Item* pose = creature.disguise<Item>();
    if (pose != nullptr && is_sensed(creature.position))
      seen.try_emplace(creature.position, RememberedPile{*pose});
  }
  std::erase_if(level.glimpses, [&](const auto& entry) {
    return !seen.contains(entry.first) && is_sensed(entry.first);
  });
  for (auto& [square, fresh] : seen) {
    RememberedPile& remembered = level.glimpses[square];
    const Creature* occupant = level.creature_at(square);
    const bool is_stood_on = occupant != nullptr && occupant->is_hero();
    fresh.visited = is_stood_on || (remembered.visited && remembered.top.id == fresh.top.id);
    if (is_stood_on && fresh.beneath > 0) {
      const std::vector<Item>& pile = level.piles.at(square);
      fresh.under.assign(pile.begin(), pile.end() - 1);
    } else if (fresh.visited && fresh.beneath == remembered.beneath) {
      fresh.under = std::move(remembered.under);
    }
    remembered = std::move(fresh);
  }
}

}  // namespace warren::game
