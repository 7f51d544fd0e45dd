// Worlds in which much has happened, for benchmarks.
#pragma once

#include <filesystem>
#include <string>

#include "game/state/world.hpp"

namespace warren {

inline constexpr int benchmark_depth = 20;

// The bot has taken a hero who cannot be killed down to a depth. Each number gives another world.
[[nodiscard]] game::World deep_world(int number, int depth = benchmark_depth);

// Makes a data folder's database, with the worlds NAME0, NAME1 and so on. Each has a hero of its
// own name, and is a copy of one of a few deep worlds with rolls of its own.
void store_deep_worlds(const std::filesystem::path& folder, const std::string& name, int count);

}  // namespace warren
