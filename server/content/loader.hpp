// Reads species, items, roles, traps, draughts and rooms from TOML (docs/content.md).
#pragma once

#include <string>
#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren {

// A table replaces one of the same key in an earlier file.
[[nodiscard]] Content load_content(const std::vector<SourceFile>& files);

// The files of server/content, which are built into the program.
[[nodiscard]] std::vector<SourceFile> built_in_files();
[[nodiscard]] const Content& built_in_content();

// The built-in files, and then those of a host's folder if one is named. A file there that has a
// built-in one's name takes its place.
[[nodiscard]] Content load_content_with(const std::string& folder);

}  // namespace warren
