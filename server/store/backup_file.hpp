// The format of a backup: an SQLite database with a store's tables, plus the table `backup`, which
// holds the metadata and a checksum of everything else.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "store/database.hpp"

namespace warren::store {

// What a server keeps outside its store. Each string is empty if the server had no such thing.
struct BackupMetadata {
  std::string certificate;      // The identity that players know the server by, with its key.
  std::string own_certificate;  // The certificate from the setting `certificate`, with its key.
  std::string gateway_secret;
  std::int64_t made = 0;  // When the backup was made, in Unix seconds; 0 if Warren 0.1.0 made it.
};

// Copies a consistent snapshot of either kind of store into an empty file, without blocking a
// running server. Returns metadata with only `certificate` and `made` set.
[[nodiscard]] BackupMetadata copy_store(Database& store, const std::filesystem::path& data_folder,
                                        const std::filesystem::path& file);
// Turns a copy made by copy_store into a backup, by adding the metadata and the checksum.
void finish_backup(Database& copy, const BackupMetadata& metadata);

struct OpenedBackup {
  enum class Checksum : std::uint8_t { right, wrong, none };
  BackupMetadata metadata;
  Checksum checksum = Checksum::none;
};
// Turns a backup into a store again, in place. Throws DatabaseError if the file is not a backup, is
// from a later release, or fails SQLite's integrity check.
[[nodiscard]] OpenedBackup open_backup(Database& backup, std::int64_t rules);

// Backs up the store exactly as it is, with journals unfolded, for the release that wrote it.
void write_exact_backup(Database& store, const std::filesystem::path& data_folder,
                        const std::filesystem::path& file);
// Writes an exact backup to a new numbered file in the data folder, and logs the file's name.
void back_up_before_upgrade(Database& store, const std::filesystem::path& data_folder);

// Returns a text such as "3 accounts, 1 world and 2 scores".
[[nodiscard]] std::string describe_contents(Database& database);
// Returns true if both databases are stores or backups of one server, whatever their age.
[[nodiscard]] bool are_from_same_server(Database& one, Database& other);
// Returns the path STEM-NENDING in the folder, where N is one more than the highest in use there.
[[nodiscard]] std::filesystem::path next_numbered(const std::filesystem::path& folder,
                                                  std::string_view stem, std::string_view ending);

}  // namespace warren::store
