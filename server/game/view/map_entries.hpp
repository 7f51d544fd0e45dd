// The part of a view that shows the map: its terrain, its hazards and their legends.
#pragma once

#include "core/view_changes.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns the party's map, without hazards. `sight` is what the party sees now.
[[nodiscard]] Grid<Tile> tiles_of(const Level& level, const Sight& sight);
// Returns what a change of sight alone does to a map.
[[nodiscard]] TileChanges changes_of_sight(const Grid<Tile>& tiles, const Sight& before,
                                           const Sight& after);
[[nodiscard]] Legend ground_legend_of(const World& world, const Creature& hero);

[[nodiscard]] bool has_hazard_in(const Sight& sight, const Level& level);
// Marks the hazards that are in sight, and returns their legend.
[[nodiscard]] Legend show_hazards(Grid<Tile>& tiles, const World& world, const Creature& hero);

}  // namespace warren::game
