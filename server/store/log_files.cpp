#include "store/log_files.hpp"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files.hpp"

namespace warren::store {
namespace {

// Far more than is ever appended at once.
constexpr off_t bytes_looked_back = 131'072;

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

  const off_t size = ::lseek(descriptor, 0, SEEK_END);
  expect(size >= 0, path);
  std::string last(std::min(size, bytes_looked_back), '\0');
  expect(::pread(descriptor, last.data(), last.size(), size - std::ssize(last)) == std::ssize(last),
         path);
  // A power cut may have left half a line.
  std::string text = last.empty() || last.ends_with('\n') ? "" : "\n";
  last += text;
  for (const std::string& line : lines) {
    if (last.find(line + '\n') == std::string::npos) text += line + '\n';
  }
  errno = ENOSPC;  // A short write sets none.
  const bool is_written = ::write(descriptor, text.data(), text.size()) == std::ssize(text);
  if (!is_written) expect(::ftruncate(descriptor, size) == 0, path);
  expect(is_written && ::fdatasync(descriptor) == 0, path);
}

}  // namespace warren::store
