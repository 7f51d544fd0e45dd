// What has changed in a view, apart from its log, as plain values. Most moves change little, so the
// server builds this in place of a whole new view.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/view.hpp"

namespace warren {

// Each square that has changed, in reading order, with its number from index_of().
using TileChanges = std::vector<std::pair<int, Tile>>;
// Each square whose thing has changed, in the order of View::things. Empty if the thing has gone.
using ThingChanges = std::vector<std::pair<Point, std::optional<MapObject>>>;

// An optional part is given only if it has changed. Any other part may be the same as the old.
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

template <class Part>
[[nodiscard]] std::optional<Part> if_changed(const Part& before, std::type_identity_t<Part> after) {
  return before == after ? std::nullopt : std::optional(std::move(after));
}

[[nodiscard]] TileChanges changed_tiles(const Grid<Tile>& before, const Grid<Tile>& after);

struct PlacedThing {
  Point square;
  const MapObject* thing = nullptr;
};

// `after` must be in the order of View::things.
[[nodiscard]] ThingChanges changed_things(const std::map<Point, MapObject>& before,
                                          std::span<const PlacedThing> after);
// Looks only at `squares`, which must be in that order too.
[[nodiscard]] ThingChanges changed_things(const std::map<Point, MapObject>& before,
                                          std::span<const PlacedThing> after,
                                          std::span<const Point> squares);

[[nodiscard]] ViewChanges changes_between(const View& before, const View& after);

void apply_changes(View& view, ViewChanges&& changes);

}  // namespace warren
