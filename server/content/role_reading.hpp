// Reads the [role.KEY] tables.
#pragma once

#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// `all_roles` are the role tables of every file, replaced ones included. A role that says nothing
// of abilities or talents has those of the role that it replaces, so that a mod which only changes
// a kit takes nothing else away.
[[nodiscard]] game::Role read_role(const toml::Table& table,
                                   const std::vector<toml::Table>& all_roles,
                                   const game::Content& content);

}  // namespace warren::content
