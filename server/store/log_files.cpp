#include "store/log_files.hpp"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files.hpp"

namespace warren::store {
namespace {

// Far more than is ever appended at once.
constexpr off_t duplicate_search_bytes = 131'072;

void expect(bool succeeded, const std::filesystem::path& path) {
  if (!succeeded)
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

}  // namespace

void append_to_log(const std::filesystem::path& folder, GameLog log,
                   const std::vector<std::string>& lines) {
  const std::filesystem::path path = folder / (log == GameLog::xlogfile ? "xlogfile" : "livelog");
  std::filesystem::create_directories(folder);
  const bool is_new = !std::filesystem::exists(path);
  const OpenFile file(path, O_RDWR | O_CREAT | O_APPEND);
  const int descriptor = file.descriptor();
  if (is_new) ::fchmod(descriptor, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
  // The servers of a cluster may share the file. Closing it releases the lock.
  expect(::flock(descriptor, LOCK_EX) == 0, path);

  const off_t size = ::lseek(descriptor, 0, SEEK_END);
  expect(size >= 0, path);
  std::string tail(std::min(size, duplicate_search_bytes), '\0');
  expect(::pread(descriptor, tail.data(), tail.size(), size - std::ssize(tail)) == std::ssize(tail),
         path);
  // A power cut may have left half a line.
  std::string text = tail.empty() || tail.ends_with('\n') ? "" : "\n";
  tail += text;
  for (const std::string& line : lines) {
    if (tail.find(line + '\n') == std::string::npos) text += line + '\n';
  }
  errno = ENOSPC;  // A short write does not set errno.
  const bool is_written = ::write(descriptor, text.data(), text.size()) == std::ssize(text);
  if (!is_written) expect(::ftruncate(descriptor, size) == 0, path);
  expect(is_written && ::fdatasync(descriptor) == 0, path);
}

}  // namespace warren::store
