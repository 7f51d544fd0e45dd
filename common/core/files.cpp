#include "core/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/errors.hpp"

namespace warren {
namespace {

// The XDG specification says to ignore a relative path.
std::optional<std::filesystem::path> folder_in(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr || *value != '/') return std::nullopt;
  return value;
}

[[noreturn]] void fail(int error, std::string_view verb, const std::filesystem::path& path) {
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} {}", verb, path.string()));
}

}  // namespace

std::filesystem::path xdg_folder(const char* variable, std::string_view in_home) {
  if (const auto folder = folder_in(variable)) return *folder / "warren";
  if (const auto home = folder_in("HOME")) return *home / in_home / "warren";
  throw UsageError(fmt::format("set HOME or {} to a full path, for Warren's files", variable));
}

std::optional<std::string> read_file(const std::filesystem::path& path) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream && errno == ENOENT) return std::nullopt;
  if (!stream) fail(errno, "read", path);
  return std::string(std::istreambuf_iterator<char>(stream), {});
}

void make_private_folder(const std::filesystem::path& path) {
  if (path.empty() || std::filesystem::is_directory(path)) return;
  make_private_folder(path.parent_path());
  if (::mkdir(path.c_str(), S_IRWXU) == 0) return;
  const int error = errno;
  // Another process may have just made the folder.
  if (!std::filesystem::is_directory(path)) fail(error, "make the folder", path);
}

void sync_to_disk(const std::filesystem::path& path) {
  const OpenFile file(path.empty() ? "." : path, O_RDONLY);
  if (::fsync(file.descriptor()) != 0) fail(errno, "sync", path);
}

void raise_open_file_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

OpenFile::OpenFile(const std::filesystem::path& path, int flags)
    : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) fail(errno, "open", path);
}

OpenFile::~OpenFile() { ::close(descriptor_); }

void write_private_file(const std::filesystem::path& path, std::string_view bytes,
                        IfPresent if_present) {
  make_private_folder(path.parent_path());
  std::string temporary = path.string() + ".XXXXXX";
  const int file = ::mkstemp(temporary.data());  // The new file's mode is 0600.
  if (file < 0) fail(errno, "write", path);
  errno = ENOSPC;  // A short write does not set errno.
  bool done = ::write(file, bytes.data(), bytes.size()) == std::ssize(bytes) && ::fsync(file) == 0;
  if (done && if_present == IfPresent::replace)
    done = ::rename(temporary.c_str(), path.c_str()) == 0;
  if (done && if_present == IfPresent::keep) {
    // Unlike a rename, a link loses the race against another process that got there first.
    done = ::link(temporary.c_str(), path.c_str()) == 0 || errno == EEXIST;
  }
  const int error = errno;
  ::close(file);
  ::unlink(temporary.c_str());
  if (!done) fail(error, "write", path);
  sync_to_disk(path.parent_path());
}

}  // namespace warren
