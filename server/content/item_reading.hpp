// Reads the kinds of item.
#pragma once

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// `content` must already have its families and traps. `retired` holds the items that the files no
// longer define, but that a saved world may still have.
void read_items(const std::vector<toml::Table>& tables, const std::vector<toml::Table>& retired,
                game::Content& content);

}  // namespace warren::content
