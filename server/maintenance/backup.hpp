// Backs up all of a server's data to one SQLite file, and restores it, with either kind of store.
// Both functions return a report for the host.
#pragma once

#include <filesystem>
#include <string>

#include "core/files.hpp"
#include "settings/settings.hpp"

namespace warren::maintenance {

// Copies a consistent snapshot of the store without blocking a running server. The copy's journals
// are folded into snapshots, so that any later release can open every world with no turn lost.
[[nodiscard]] std::string back_up(const settings::Settings& settings,
                                  const std::filesystem::path& file, IfPresent if_present);

enum class IfDamaged : std::uint8_t { refuse, restore };

// Throws if a server is running on the data. The old store is kept inside the data folder.
[[nodiscard]] std::string restore(const std::filesystem::path& file,
                                  const settings::Settings& settings,
                                  IfDamaged if_damaged = IfDamaged::refuse);

}  // namespace warren::maintenance
