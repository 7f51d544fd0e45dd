// Writes the xlogfile and livelog, which other programs read.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "store/store.hpp"

namespace warren::store {

// Appends the lines, skipping any that are already near the end of the file. The file is reopened
// on each call, so it may be rotated. Throws if it cannot be written, and leaves no partial line.
void append_to_log(const std::filesystem::path& folder, GameLog log,
                   const std::vector<std::string>& lines);

}  // namespace warren::store
