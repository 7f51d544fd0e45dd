// Reads terrain and hazards (docs/terrain.md).
#pragma once

#include <utility>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// Every terrain and hazard must have an entry in the content already, since they name each other.
// The content must have its items.
void read_terrain(const std::vector<toml::Table>& terrain, const std::vector<toml::Table>& hazards,
                  game::Content& content);

// Reads a key such as leaves = "oil" or "fire 2", which may be missing. The number is a radius.
[[nodiscard]] game::Spill read_spill(const toml::Table& table, std::string_view key,
                                     const game::Content& content);

[[nodiscard]] game::Spill look_up_ground_or_hazard(const toml::Token& word,
                                                   const game::Content& content);

// Splits a line such as "a = grass, monster kobold" into its symbol and its parts.
[[nodiscard]] std::pair<char, std::vector<toml::Token>> read_legend_line(const toml::Token& line);

}  // namespace warren::content
