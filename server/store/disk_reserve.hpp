// Watches the free space on the data folder's disk, and keeps a file there that takes some of it.
// When something else has filled the disk, deleting that file lets the server start and its host
// give orders. Its methods may be called from anywhere.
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

  // As it was a moment ago. Once there is plenty, the file is made again.
  [[nodiscard]] std::int64_t free_bytes();
  void release_if_needed();

 private:
  [[nodiscard]] std::int64_t measure() const;
  void take_space() const;

  std::filesystem::path file_;
  std::mutex mutex_;
  std::int64_t free_bytes_ = 0;
  std::chrono::steady_clock::time_point next_measurement_;
};

}  // namespace warren::store
