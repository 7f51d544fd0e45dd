#include "modding/reachability.hpp"

#include <algorithm>

#include "game/primitives/ground.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"

namespace warren::modding {
namespace {

// In an arena, a keg can be pushed into the doorway. One blow clears it.
bool is_cleared_by_a_blow(const game::Level& level, Point square) {
  const game::TerrainKind* kind = special_kind_at(level, square);
  return kind != nullptr && level.squares[square].secluded &&
         kind->changes_by(game::TerrainCause::blow) &&
         kind->change_by(game::TerrainCause::blow).into->is_dependable;
}

bool is_opened_by_a_circuit(const game::Level& level, Point square) {
  return std::ranges::any_of(level.circuits, [&](const game::Circuit& circuit) {
    return std::ranges::count(circuit.outputs, square) > 0;
  });
}

}  // namespace

Grid<bool> dependably_reached(const game::Level& level, Gates gates) {
  Grid<bool> reached;
  const std::optional<Point> start = find_terrain(level, Terrain::stairs_up);
  if (!start) return reached;
  reached[*start] = true;
  for (std::vector<Point> frontier{*start}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    for (const Direction way : all_directions) {
      const Point next = square + way;
      if (!on_map(next) || reached[next]) continue;
      const Terrain terrain = level.terrain(next);
      const bool is_passable = is_dependable(level, next) || is_door(terrain) ||
                               is_cleared_by_a_blow(level, next) ||
                               (gates == Gates::open && is_opened_by_a_circuit(level, next));
      if (!is_passable || cuts_door_corner(level.terrain(square), way, terrain) ||
          level.traps.contains(next))
        continue;
      reached[next] = true;
      frontier.push_back(next);
    }
  }
  return reached;
}

std::string goal_out_of_reach(const game::World& world, const game::Level& level, Gates gates) {
  const Grid<bool> reached = dependably_reached(level, gates);
  const game::Creature* boss = boss_of(level);
  if (boss != nullptr && !reached[boss->position]) return "the boss";
  if (plan_of(world, level.id).branch != nullptr &&
      std::ranges::none_of(level.stairs, [&](const auto& entry) {
        return entry.second == LevelId{level.id.depth + 1, level.id.depth} && reached[entry.first];
      }))
    return "the branch";
  if (!level.is_bottom) {
    const std::optional<Point> down = find_terrain(level, Terrain::stairs_down);
    return down && reached[*down] ? "" : "the stairs down";
  }
  const bool is_relic_in_reach = std::ranges::any_of(level.piles, [&](const auto& entry) {
    return reached[entry.first] &&
           std::ranges::count(entry.second, world.content->relic, &game::Item::kind) > 0;
  });
  return level.id.branch != 0 || boss != nullptr || is_relic_in_reach ? "" : "the relic";
}

}  // namespace warren::modding
