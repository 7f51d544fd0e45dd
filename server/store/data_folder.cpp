#include "store/data_folder.hpp"

#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "store/database.hpp"

namespace warren::store {
namespace {

std::filesystem::path create_folder(const std::filesystem::path& path) {
  make_private_folder(path);
  return std::filesystem::absolute(path);
}

constexpr const char* marker_file = "in-use";

}  // namespace

void mark_folder_used(const std::filesystem::path& folder) {
  static_cast<void>(OpenFile(folder / marker_file, O_WRONLY | O_CREAT));
}

// Warren 0.1.0 left no marker file, but did leave a certificate or, after a game, an xlogfile.
void expect_unused(const std::filesystem::path& folder) {
  for (const auto& sign : {folder / marker_file, certificate_in(folder), folder / "xlogfile"}) {
    if (!std::filesystem::exists(sign)) continue;
    throw DatabaseError(fmt::format(
        "it is missing or empty, although a server has used the folder {0} before. Put it back, or "
        "run `warren-server restore FILE` with a backup. To start a new server with no names or "
        "worlds, move {0} away first.",
        folder.string()));
  }
}

LockedDataFolder::LockedDataFolder(const std::filesystem::path& path)
    : path_(create_folder(path)), lock_(path_ / "lock", O_RDWR | O_CREAT) {
  if (::flock(lock_.descriptor(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno != EWOULDBLOCK) {
    throw std::system_error(errno, std::generic_category(), "cannot lock " + path_.string());
  }
  throw std::runtime_error(
      fmt::format("a running warren-server is using the folder {}. Stop it first, or choose "
                  "another folder with --data DIR.",
                  path_.string()));
}

}  // namespace warren::store
