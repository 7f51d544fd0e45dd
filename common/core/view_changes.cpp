#include "core/view_changes.hpp"

#include <algorithm>
#include <cstring>

namespace warren {
namespace {

// Most rows are unchanged, and comparing their bytes is many times faster than comparing tiles.
bool are_same_tiles(const Grid<Tile>& before, const Grid<Tile>& after, int first,
                    std::size_t count) {
  static_assert(std::has_unique_object_representations_v<Tile>);
  return std::memcmp(&before[first], &after[first], count * sizeof(Tile)) == 0;
}

// Either thing is null if the square has none.
void add_if_changed(ThingChanges& changes, Point square, const MapObject* before,
                    const MapObject* after) {
  if (after == nullptr && before != nullptr) changes.emplace_back(square, std::nullopt);
  if (after != nullptr && (before == nullptr || *before != *after))
    changes.emplace_back(square, *after);
}

template <class Part>
void replace_if_given(Part& part, std::optional<Part>& given) {
  if (given) part = std::move(*given);
}

}  // namespace

TileChanges changed_tiles(const Grid<Tile>& before, const Grid<Tile>& after) {
  TileChanges changes;
  for (int row = 0; row < map_area; row += map_width) {
    if (are_same_tiles(before, after, row, map_width)) continue;
    for (int square = row; square < row + map_width; ++square) {
      if (!are_same_tiles(before, after, square, 1)) changes.emplace_back(square, after[square]);
    }
  }
  return changes;
}

ThingChanges changed_things(const std::map<Point, MapObject>& before,
                            std::span<const PlacedThing> after) {
  constexpr std::size_t usual_most = 4;
  ThingChanges changes;
  changes.reserve(usual_most);
  auto old = before.begin();
  for (const auto& [square, thing] : after) {
    for (; old != before.end() && old->first < square; ++old)
      changes.emplace_back(old->first, std::nullopt);
    const bool had_one = old != before.end() && old->first == square;
    add_if_changed(changes, square, had_one ? &(old++)->second : nullptr, thing);
  }
  for (; old != before.end(); ++old) changes.emplace_back(old->first, std::nullopt);
  return changes;
}

ThingChanges changed_things(const std::map<Point, MapObject>& before,
                            std::span<const PlacedThing> after, std::span<const Point> squares) {
  ThingChanges changes;
  changes.reserve(squares.size());
  for (const Point square : squares) {
    const auto old = before.find(square);
    const auto now = std::ranges::lower_bound(after, square, {}, &PlacedThing::square);
    add_if_changed(changes, square, old != before.end() ? &old->second : nullptr,
                   now != after.end() && now->square == square ? now->thing : nullptr);
  }
  return changes;
}

ViewChanges changes_between(const View& before, const View& after) {
  std::vector<PlacedThing> things;
  things.reserve(after.things.size());
  for (const auto& [square, thing] : after.things) things.push_back({square, &thing});
  return {.tiles = changed_tiles(before.map, after.map),
          .things = changed_things(before.things, things),
          .status = after.status,
          .floor = after.floor,
          .ending = after.ending,
          .hazard_legend = after.hazard_legend,
          .ground_legend = if_changed(before.ground_legend, after.ground_legend),
          .party = if_changed(before.party, after.party),
          .pack = if_changed(before.pack, after.pack),
          .abilities = if_changed(before.abilities, after.abilities),
          .character = if_changed(before.character, after.character)};
}

void apply_changes(View& view, ViewChanges&& changes) {
  for (const auto& [square, tile] : changes.tiles) view.map[square] = tile;
  for (auto& [square, thing] : changes.things) {
    if (thing) {
      view.things.insert_or_assign(square, std::move(*thing));
    } else {
      view.things.erase(square);
    }
  }
  view.status = std::move(changes.status);
  view.floor = std::move(changes.floor);
  view.ending = std::move(changes.ending);
  view.hazard_legend = std::move(changes.hazard_legend);
  replace_if_given(view.ground_legend, changes.ground_legend);
  replace_if_given(view.party, changes.party);
  replace_if_given(view.pack, changes.pack);
  replace_if_given(view.abilities, changes.abilities);
  replace_if_given(view.character, changes.character);
}

}  // namespace warren
