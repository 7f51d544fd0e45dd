// All that a server keeps as one SQLite file, and back, whichever store it has.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/files.hpp"
#include "store/database.hpp"

namespace warren {

struct DataPlace {
  std::filesystem::path folder;
  std::string url;  // Of PostgreSQL, or empty for SQLite in the folder.
};

// A copy of one moment, which a running server does not wait for. It includes the host's own key
// and certificate if they are given, and otherwise the server's. It returns a line on what it did.
[[nodiscard]] std::string back_up(const DataPlace& place, const std::filesystem::path& file,
                                  IfPresent if_present, const std::string& own_certificate = "");

// To a new file in the folder, which it logs.
void back_up_before_upgrade(Database& database, const std::filesystem::path& folder);

// It is refused while a server runs there. What the store held is kept, within the folder.
[[nodiscard]] std::string restore(const std::filesystem::path& file, const DataPlace& place,
                                  std::int64_t rules);

}  // namespace warren
