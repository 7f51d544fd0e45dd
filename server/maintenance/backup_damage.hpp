// Finds damage in a backup that SQLite's own check cannot see.
#pragma once

#include <optional>
#include <string>

#include "store/backup_file.hpp"

namespace warren::maintenance {

// Returns a description such as "a snapshot is corrupt", or nothing if the backup is intact. A
// backup from Warren 0.1.0 has no overall checksum, so the checksums of its records are checked
// instead.
[[nodiscard]] std::optional<std::string> find_damage(store::Database& backup,
                                                     const store::OpenedBackup& opened);

}  // namespace warren::maintenance
