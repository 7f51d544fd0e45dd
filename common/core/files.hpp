// Small files that hold secrets, and where they live.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace warren {

// Warren's folder under an XDG variable, or under its default in the home folder.
[[nodiscard]] std::filesystem::path xdg_folder(const char* variable, std::string_view in_home);

// Nothing if there is no such file.
[[nodiscard]] std::optional<std::string> read_file(const std::filesystem::path& path);

// Makes it and any missing parent for their owner only. One that exists is left as it is.
void make_private_folder(const std::filesystem::path& path);

// A file's bytes, or a folder's list of files, so that they outlast a power cut.
void sync_to_disk(const std::filesystem::path& path);

// Lifts the usual soft limit of 1,024 open files and sockets as far as it may be.
void raise_open_file_limit();

// The flags are those of open(2). A file that it makes is for its owner only.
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

// Writes all of a file or none of it, for its owner's eyes only, and makes its folders.
void write_private_file(const std::filesystem::path& path, std::string_view bytes,
                        IfPresent if_present);

}  // namespace warren
