// Reads the kinds of item.
#pragma once

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren {

// The content must have its families and traps already.
void read_items(const std::vector<Table>& tables, const std::vector<Table>& retired,
                Content& content);

}  // namespace warren
