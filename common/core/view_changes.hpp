// What has changed in a view, apart from its log, as plain values. Most moves change little, so the
// server builds this in place of a whole new view.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/view.hpp"

namespace warren {

// Each square that has changed, in reading order, with its number from index_of().
using TileChanges = std::vector<std::pair<int, Tile>>;
// Each square whose thing has changed, in the order of View::things. Empty if the thing has gone.
using ThingChanges = std::vector<std::pair<Point, std::optional<MapObject>>>;

// An optional part that is empty is as it was. Any other part may or may not differ from the old.
struct ViewChanges {
  TileChanges tiles;
  ThingChanges things;
  Status status;
  ItemList floor;
  Ending ending;
  Legend hazard_legend;
  std::optional<Legend> ground_legend;
  std::optional<std::vector<Companion>> party;
  std::optional<ItemList> pack;
  std::optional<std::vector<AbilityEntry>> abilities;
  std::optional<Character> character;
};

[[nodiscard]] TileChanges changed_tiles(const Grid<Tile>& before, const Grid<Tile>& after);

// `after` has a pair of a square and a MapObject, or a reference to one, in the order of `before`.
template <class Things>
[[nodiscard]] ThingChanges changed_things(const std::map<Point, MapObject>& before, const Things& after) {
  constexpr std::size_t usual_most = 4;
  ThingChanges changes;
  changes.reserve(usual_most);
  auto old = before.begin();
  for (const auto& [square, given] : after) {
    const MapObject& thing = given;
    for (; old != before.end() && old->first < square; ++old) changes.emplace_back(old->first, std::nullopt);
    const bool had_one = old != before.end() && old->first == square;
    if (!had_one || old->second != thing) changes.emplace_back(square, thing);
    if (had_one) ++old;
  }
  for (; old != before.end(); ++old) changes.emplace_back(old->first, std::nullopt);
  return changes;
}

[[nodiscard]] ViewChanges changes_between(const View& before, const View& after);

void apply_changes(View& view, ViewChanges&& changes);

}  // namespace warren
