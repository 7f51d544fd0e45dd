// Reads the kinds of item.
#pragma once

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// The content must have its families and traps already.
void read_items(const std::vector<toml::Table>& tables, const std::vector<toml::Table>& retired,
                game::Content& content);

}  // namespace warren::content
