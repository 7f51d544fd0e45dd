#include "game/perception/memory.hpp"

#include "game/perception/sight.hpp"

namespace warren {

void feel_around(Level& level, Point centre) {
  remember(level, centre);
  for (const Direction direction : all_directions) {
    const Point square = centre + direction;
    if (!on_map(square)) continue;
    if (!is_wall(level.terrain(square))) {
      remember(level, square);
    } else if (level.remembered[square] == Terrain::rock) {
      level.remembered[square] = Terrain::stone;
    }
  }
}

void glimpse_piles(Level& level) {
  std::erase_if(level.traps, [&](const auto& entry) {
    return entry.second.spent && party_sees(level, entry.first);
  });
  std::erase_if(level.glimpses, [&](const auto& entry) {
    return !level.piles.contains(entry.first) && party_sees(level, entry.first);
  });
  for (const auto& [square, pile] : level.piles) {
    if (!party_sees(level, square)) continue;
    Glimpse& glimpse = level.glimpses[square];
    const Creature* occupant = level.creature_at(square);
    const bool is_stood_on = occupant != nullptr && occupant->is_hero();
    glimpse = {pile.back(), is_stood_on || (glimpse.visited && glimpse.top.id == pile.back().id),
               static_cast<int>(pile.size()) - 1};
  }
}

}  // namespace warren
