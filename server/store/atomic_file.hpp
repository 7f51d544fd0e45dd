// A new private file that is written beside its destination, and then put in place whole. Otherwise
// it is deleted, even if the process is killed.
#pragma once

#include <filesystem>

#include <sys/types.h>

namespace warren::store {

class AtomicFile {
 public:
  // It also deletes any draft that a power cut has left in that folder.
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
  int lock_ = -1;          // The draft, held open and locked while it is in use.
  int cleaner_pipe_ = -1;  // The end of a pipe, whose closing wakes the cleaner.
  pid_t cleaner_ = -1;
};

}  // namespace warren::store
