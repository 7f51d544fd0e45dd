// All that a server keeps as one SQLite file, and back, whichever store it has. Each returns some
// lines on what it did.
#pragma once

#include <filesystem>
#include <string>

#include "core/files.hpp"
#include "settings/settings.hpp"

namespace warren::maintenance {

// A copy of one moment, which a running server does not wait for. Its journals are folded into
// snapshots, so that any later release opens it whole.
[[nodiscard]] std::string back_up(const settings::Settings& settings,
                                  const std::filesystem::path& file, IfPresent if_present);

enum class IfDamaged : std::uint8_t { refuse, restore };

// It is refused while a server runs there. What the store held is kept, within the folder.
[[nodiscard]] std::string restore(const std::filesystem::path& file,
                                  const settings::Settings& settings,
                                  IfDamaged if_damaged = IfDamaged::refuse);

}  // namespace warren::maintenance
