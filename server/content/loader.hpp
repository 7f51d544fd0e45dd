// Reads species, items and roles from TOML (docs/content.md).
#pragma once

#include <vector>

#include "content/toml_table.hpp"
#include "game/state/content.hpp"

namespace warren {

[[nodiscard]] Content load_content(const std::vector<SourceFile>& files);

// The files of server/content, which are built into the program.
[[nodiscard]] const Content& built_in_content();

// Sets whichever of level, armour_class, speed, experience and attacks the table has.
void read_fighting_keys(const TomlTable& table, Species& species);

inline constexpr int max_speed = 12'000;

}  // namespace warren
