// Reads regions, quests and challenges (docs/quests.md).
#pragma once

#include <utility>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// The content must have its species, terrain and rooms.
[[nodiscard]] game::Region read_region(const toml::Table& table, const game::Content& content);

// The content must have its regions.
[[nodiscard]] game::Quest read_quest(const toml::Table& table, const game::Content& content);

[[nodiscard]] game::Challenge read_challenge(const toml::Table& table);

}  // namespace warren::content
