// A new private file that is written beside its destination, and then put in place whole. Otherwise
// it is deleted, even if the process is killed.
#pragma once

#include <filesystem>

#include <sys/types.h>

namespace warren {

class DraftFile {
 public:
  // It also deletes any draft that a power cut has left in that folder.
  explicit DraftFile(const std::filesystem::path& destination);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void put_in_place() const;

 private:
  void start_cleaner();

  std::filesystem::path destination_;
  std::filesystem::path path_;
  int lock_ = -1;      // The draft, held open and locked while it is in use.
  int lifeline_ = -1;  // The end of a pipe, whose closing wakes the cleaner.
  pid_t cleaner_ = -1;
};

}  // namespace warren
