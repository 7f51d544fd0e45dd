// Worlds in which much has happened, for benchmarks.
#pragma once

#include <filesystem>
#include <string>

#include "support/game/first_hero.hpp"

namespace warren {

inline constexpr int benchmark_depth = 20;

// Returns a world in which the bot has taken an immortal hero down to `depth`. Each `number` gives
// a different world.
[[nodiscard]] game::World deep_world(int number, int depth = benchmark_depth);

// Makes a data folder's database, with the worlds NAME0, NAME1 and so on. Each world is a copy of
// one of a few deep worlds, with its own random stream and one hero who is named after the world.
void store_deep_worlds(const std::filesystem::path& folder, const std::string& name, int count);

}  // namespace warren
