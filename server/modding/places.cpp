#include "modding/places.hpp"

#include <algorithm>

#include "game/primitives/quests.hpp"

namespace warren::modding {
namespace {

std::vector<StagePlace> all_stages(const game::Content& content) {
  std::vector<StagePlace> places;
  for (const game::Quest* quest : game::quests_in_order(content)) {
    int depth = 1;
    for (const game::Stage& stage : quest->stages) {
      places.push_back({quest, &stage, {depth}});
      depth += static_cast<int>(stage.dangers.size());
    }
    for (const auto& [from, stage] : quest->branches)
      places.push_back({quest, &stage, {from + 1, from}});
  }
  return places;
}

// Returns the danger of the first level of a stage that could have the room.
std::optional<int> danger_with(const game::RoomTemplate& room, const game::Stage& stage,
                               const game::Region& region) {
  if (region.finale == &room) return stage.dangers.back();
  if (room.share == 0 ||
      (!room.regions.empty() && std::ranges::count(room.regions, region.key) == 0))
    return std::nullopt;
  // A finale takes the place of any other room on its level, except a special one.
  const bool has_finale = region.finale != nullptr && room.place == SpecialRoom::none;
  const auto end = stage.dangers.end() - (has_finale ? 1 : 0);
  const auto found = std::find_if(stage.dangers.begin(), end,
                                  [&](int danger) { return danger >= room.min_depth; });
  return found == end ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<StagePlace> first_stage_with(const game::Content& content,
                                           const game::Region& region) {
  for (const StagePlace& place : all_stages(content)) {
    if (std::ranges::count(place.stage->regions, &region) > 0) return place;
  }
  return std::nullopt;
}

RoomSetting setting_for(const game::Content& content, const game::RoomTemplate& room) {
  const std::vector<StagePlace> places = all_stages(content);
  for (const StagePlace& place : places) {
    for (const game::Region* region : place.stage->regions) {
      if (const std::optional<int> danger = danger_with(room, *place.stage, *region))
        return {place.quest, region, *danger, true};
    }
  }
  RoomSetting setting{places.front().quest, places.front().stage->regions.front(), room.min_depth};
  if (!room.regions.empty()) setting.region = &content.regions.at(room.regions.front());
  for (const auto& [key, region] : content.regions) {
    if (region.finale == &room) setting.region = &region;
  }
  return setting;
}

}  // namespace warren::modding
