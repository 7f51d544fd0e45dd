// A server's folder, held against any other server or restore for as long as this lives.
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

// Notes in the folder that a server has had a store there, of either kind.
void mark_folder_used(const std::filesystem::path& folder);
// For a store that is found empty. It throws DatabaseError unless no server has used the folder,
// since a new store would give everybody's names to whoever came first.
void expect_unused(const std::filesystem::path& folder);

class DataFolder {
 public:
  // Makes it if need be. It throws if it is held already. The hold ends with the process, however
  // that ends, so there is never a stale lock to remove.
  explicit DataFolder(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  OpenFile lock_;
};

}  // namespace warren::store
