// Reading and safely writing small private files, and finding the folders that hold them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace warren {

// Returns Warren's folder under the XDG `variable` or, if that is not set, under $HOME/`in_home`.
[[nodiscard]] std::filesystem::path xdg_folder(const char* variable, std::string_view in_home);

// Returns the file's contents, or nullopt if there is no such file.
[[nodiscard]] std::optional<std::string> read_file(const std::filesystem::path& path);

// Makes a folder and any missing parents, for their owner only. An existing folder is left as it
// is.
void make_private_folder(const std::filesystem::path& path);

// Flushes a file's bytes, or a folder's list of files, so that they survive a power cut.
void sync_to_disk(const std::filesystem::path& path);

// Raises the soft limit on open files and sockets, usually 1,024, to the hard limit.
void raise_open_file_limit();

// Owns a file descriptor. The flags are those of open(2). A new file is for its owner only.
class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

enum class IfPresent : std::uint8_t { keep, replace };

// Writes a file atomically, for its owner only, and makes any missing folders.
void write_private_file(const std::filesystem::path& path, std::string_view bytes,
                        IfPresent if_present);

}  // namespace warren
