// Reads the rooms that are drawn in content files (docs/set-pieces.md).
#pragma once

#include <utility>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// The content must have everything else that a room may name, and an entry for each region.
[[nodiscard]] game::RoomTemplate read_room(const toml::Table& table, const game::Content& content);

}  // namespace warren::content
