// The format of a backup: an SQLite database with a store's tables, and one more that holds its
// label and a checksum of all the rest.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "store/database.hpp"

namespace warren::store {

// What a server keeps outside its store. Each text is empty if the server had none.
struct BackupMetadata {
  std::string certificate;      // With its key. Players know the server by it.
  std::string own_certificate;  // Likewise, from the setting `certificate`.
  std::string gateway_secret;
  std::int64_t made = 0;  // In Unix seconds, or 0 if Warren 0.1.0 made it.
};

// Copies one moment of either kind of store into an empty file, which a running server does not
// wait for. The label has the certificate and the time.
[[nodiscard]] BackupMetadata copy_store(Database& store, const std::filesystem::path& data_folder,
                                        const std::filesystem::path& file);
// The last step in making a backup of such a copy.
void finish_backup(Database& copy, const BackupMetadata& label);

struct OpenedBackup {
  enum class Checksum : std::uint8_t { right, wrong, none };
  BackupMetadata metadata;
  Checksum checksum = Checksum::none;
};
// Turns a backup into a store again. It throws DatabaseError if it is no backup, is from a later
// release, or has damage in SQLite's own structure.
[[nodiscard]] OpenedBackup open_backup(Database& backup, std::int64_t rules);

// A backup of the store exactly as it is, with any journals, for the release that wrote it.
void write_exact_backup(Database& store, const std::filesystem::path& data_folder,
                        const std::filesystem::path& file);
// The same, to a new file in the folder, which it logs.
void back_up_before_upgrade(Database& store, const std::filesystem::path& data_folder);

// "3 accounts, 1 world and 2 scores".
[[nodiscard]] std::string describe_contents(Database& database);
// Whether both are stores or backups of one server, at whatever times.
[[nodiscard]] bool are_from_same_server(Database& one, Database& other);
// The first of STEM-1ENDING, STEM-2ENDING and so on whose number is above any in the folder.
[[nodiscard]] std::filesystem::path next_numbered(const std::filesystem::path& folder,
                                                  std::string_view stem, std::string_view ending);

}  // namespace warren::store
