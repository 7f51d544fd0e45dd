// Tries mods out without a server, for `warren-server check-mod`.
#pragma once

#include <string>

#include "content/loader.hpp"

namespace warren::modding {

inline constexpr int default_seeds_to_check = 20;

// Loads the content, starts a hero of each role, and generates every level of every quest and each
// of the mods' rooms from this many seeds. Returns a report of what the mods do and what was tried.
// Throws UsageError at the first mistake, and at a level whose way on cannot be reached.
[[nodiscard]] std::string check_mods(const content::ContentFiles& files,
                                     int seeds = default_seeds_to_check);

}  // namespace warren::modding
