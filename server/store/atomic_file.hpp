// Writes a file atomically. The caller fills a private temporary file beside the destination, and
// commit() renames it into place. An uncommitted file is deleted, even if the process is killed.
#pragma once

#include <filesystem>

#include <sys/types.h>

namespace warren::store {

class AtomicFile {
 public:
  // Also deletes any temporary files that a power cut has left in the destination's folder.
  explicit AtomicFile(const std::filesystem::path& destination);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void commit() const;

 private:
  void start_cleaner();

  std::filesystem::path destination_;
  std::filesystem::path path_;
  int lock_ = -1;          // The temporary file, held open and locked while it is in use.
  int cleaner_pipe_ = -1;  // The write end of a pipe. Closing it wakes the cleaner process.
  pid_t cleaner_ = -1;
};

}  // namespace warren::store
