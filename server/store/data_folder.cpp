#include "store/data_folder.hpp"

#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

namespace warren {
namespace {

std::filesystem::path made(const std::filesystem::path& path) {
  make_private_folder(path);
  return std::filesystem::absolute(path);
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& path)
    : path_(made(path)), lock_(path_ / "lock", O_RDWR | O_CREAT) {
  if (::flock(lock_.descriptor(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno != EWOULDBLOCK) {
    throw std::system_error(errno, std::generic_category(), "cannot lock " + path_.string());
  }
  throw std::runtime_error(
      fmt::format("a running warren-server is using the folder {}. Stop it first, or choose "
                  "another folder with --data DIR.",
                  path_.string()));
}

}  // namespace warren
