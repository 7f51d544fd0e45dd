#include "store/disk_reserve.hpp"

#include <algorithm>
#include <system_error>

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "core/files.hpp"

namespace warren::store {
namespace {

constexpr std::chrono::milliseconds measuring_interval{100};

}  // namespace

DiskReserve::DiskReserve(const std::filesystem::path& folder) : file_(folder / "reserve") {
  release_if_needed();
  static_cast<void>(free_bytes());
}

std::int64_t DiskReserve::free_bytes() {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_measurement_) return free_bytes_;
  next_measurement_ = now + measuring_interval;
  free_bytes_ = measure();
  if (free_bytes_ > 4 * size) allocate_file();
  return free_bytes_;
}

void DiskReserve::release_if_needed() {
  const std::lock_guard lock(mutex_);
  std::error_code absent;
  if (measure() < size && std::filesystem::remove(file_, absent))
    spdlog::warn("the disk is full, so {} is deleted to make room", file_.string());
}

std::int64_t DiskReserve::measure() const {
  std::error_code unknown;
  const std::uintmax_t free = std::filesystem::space(file_.parent_path(), unknown).available;
  return static_cast<std::int64_t>(std::min<std::uintmax_t>(free, INT64_MAX / 2));
}

// A failure is no reason to stop play. The next measurement tries again.
void DiskReserve::allocate_file() const {
  std::error_code absent;
  if (std::filesystem::file_size(file_, absent) == size) return;
  try {
    static_cast<void>(::posix_fallocate(OpenFile(file_, O_RDWR | O_CREAT).descriptor(), 0, size));
  } catch (const std::system_error& error) {
    spdlog::debug("no disk space is reserved: {}", error.what());
  }
}

}  // namespace warren::store
