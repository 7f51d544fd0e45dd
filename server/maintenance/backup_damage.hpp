// Finds damage in a backup that SQLite's own check cannot see.
#pragma once

#include <optional>
#include <string>

#include "store/backup_file.hpp"

namespace warren::maintenance {

// Such as "a snapshot is corrupt". A backup from Warren 0.1.0 has no checksum of its own, so each
// record that has one is checked instead.
[[nodiscard]] std::optional<std::string> find_damage(store::Database& backup,
                                                     const store::OpenedBackup& found);

}  // namespace warren::maintenance
