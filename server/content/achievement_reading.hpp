// Reads the [achievement.KEY] tables. docs/profiles.md says what each key means.
#pragma once

#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// Call it once all other content has been read. A built-in achievement is left out if it names
// something that a mod has removed.
[[nodiscard]] std::vector<game::Achievement> read_achievements(
    const std::vector<toml::Table>& tables, const game::Content& content);

}  // namespace warren::content
