// Gives a world the built-in content of this release, and the server's mods if the host asks.
#pragma once

#include <string>

#include "service/worlds/loaded_world.hpp"

namespace warren::service {

// Returns what the players have been told, or "" if the world has that content already. It throws
// UsageError if the mods do not fit the built-in content.
std::string update_content(const LoadedWorld& world, JournalWriter& journal, Mods mods);

}  // namespace warren::service
