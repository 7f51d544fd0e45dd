// Finds where the quests of some content have a region or a room.
#pragma once

#include <optional>
#include <vector>

#include "game/state/world.hpp"

namespace warren::modding {

// One stage of a quest, on its main line or in a branch.
struct StagePlace {
  const game::Quest* quest = nullptr;
  const game::Stage* stage = nullptr;
  LevelId first_level;
};

[[nodiscard]] std::optional<StagePlace> first_stage_with(const game::Content& content,
                                                         const game::Region& region);

// A level on which a room could appear. The room is made there even if no quest has such a level.
struct RoomSetting {
  const game::Quest* quest = nullptr;
  const game::Region* region = nullptr;
  int danger = 1;
  bool is_in_a_quest = false;
};

[[nodiscard]] RoomSetting setting_for(const game::Content& content, const game::RoomTemplate& room);

}  // namespace warren::modding
