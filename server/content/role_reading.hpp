// Reads the [role.KEY] tables.
#pragma once

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

[[nodiscard]] game::Role read_role(const toml::Table& table, const game::Content& content);

}  // namespace warren::content
