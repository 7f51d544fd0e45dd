// Measures the free space on the data folder's disk, and keeps a placeholder file there. When
// something else has filled the disk, deleting that file frees enough for the server to start and
// to carry out admin requests. All methods are thread-safe.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <mutex>

namespace warren::store {

class DiskReserve {
 public:
  static constexpr std::int64_t size = 16'000'000;

  explicit DiskReserve(const std::filesystem::path& folder);

  // Returns the free space as measured a moment ago. Recreates the file once there is plenty.
  [[nodiscard]] std::int64_t free_bytes();
  // Deletes the file if the disk is nearly full.
  void release_if_needed();

 private:
  [[nodiscard]] std::int64_t measure() const;
  void allocate_file() const;

  std::filesystem::path file_;
  std::mutex mutex_;
  std::int64_t free_bytes_ = 0;
  std::chrono::steady_clock::time_point next_measurement_;
};

}  // namespace warren::store
