// A server's data folder: the paths of its files, and the lock that keeps other servers and
// restores out of it.
#pragma once

#include <filesystem>

#include "core/files.hpp"

namespace warren::store {

[[nodiscard]] inline std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "warren.db";
}
[[nodiscard]] inline std::filesystem::path certificate_in(const std::filesystem::path& folder) {
  return folder / "server.pem";
}
[[nodiscard]] inline std::filesystem::path admin_socket_in(const std::filesystem::path& folder) {
  return folder / "admin.sock";
}

[[nodiscard]] inline bool has_database(const std::filesystem::path& folder) {
  return std::filesystem::exists(database_in(folder)) && !is_empty(database_in(folder));
}

// Leaves a marker file that says a server has used this folder, with either kind of store.
void mark_folder_used(const std::filesystem::path& folder);
// Call this when the store is found empty. Throws DatabaseError if a server has used the folder
// before, since starting a new store would give every player's name to whoever asked first.
void expect_unused(const std::filesystem::path& folder);

class LockedDataFolder {
 public:
  // Creates the folder if need be, and locks it for the life of this object. Throws if it is
  // already locked. The lock ends with the process, however that ends, so there is never a stale
  // lock.
  explicit LockedDataFolder(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  OpenFile lock_;
};

}  // namespace warren::store
