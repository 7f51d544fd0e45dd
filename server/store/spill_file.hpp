// A file without a name, for what open worlds seldom read. It is never synced, and goes with the
// process: the store can rebuild all that is in it.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

#include "core/spillable_bytes.hpp"

namespace warren::store {

class SpillFile : public SpillArea {
 public:
  // The file is made in the folder by the first write, so a server can start on a full disk.
  // It does not grow while the disk has less than `min_free_bytes` free.
  explicit SpillFile(std::filesystem::path folder, std::uintmax_t min_free_bytes = 0)
      : folder_(std::move(folder)), min_free_bytes_(min_free_bytes) {}
  SpillFile(const SpillFile&) = delete;
  SpillFile& operator=(const SpillFile&) = delete;
  ~SpillFile() override;

  std::optional<Extent> write(std::string_view bytes) override;
  void append_to(std::string& text, const Extent& extent) const override;
  void release(const Extent& extent) override;

 private:
  [[nodiscard]] std::optional<std::uint64_t> allocate_slot(std::uint32_t bytes);
  [[nodiscard]] bool may_grow() const;

  std::filesystem::path folder_;
  std::uintmax_t min_free_bytes_;
  std::atomic<int> descriptor_ = -1;
  std::mutex mutex_;  // For all that follows, and for making the file.
  std::map<std::uint64_t, std::vector<std::uint64_t>> free_offsets_by_size_;
  std::uint64_t end_ = 0;
  std::size_t slots_in_use_ = 0;
};

}  // namespace warren::store
