// The xlogfile and livelog, which other programs read.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "store/store.hpp"

namespace warren::store {

// Appends those lines that are not among the file's last already. The file is opened anew each
// time, so it may be moved away. It throws if it cannot be written, and leaves no part of a line.
void append_to_log(const std::filesystem::path& folder, GameLog log,
                   const std::vector<std::string>& lines);

}  // namespace warren::store
