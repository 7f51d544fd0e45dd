// How much of the disk recordings and play may take.
#pragma once

#include <cstdint>
#include <functional>

namespace warren::store {

struct DiskBudget {
  std::int64_t max_recording_bytes = INT64_MAX;  // For all recordings together.
  std::int64_t min_free_bytes = 0;               // Disk space that recordings leave for play.
  std::int64_t admin_reserve_bytes = 0;          // Disk space that play leaves for admin requests.
  // Returns the free space on the database's disk.
  std::function<std::int64_t()> free_bytes = [] { return INT64_MAX / 2; };
  bool is_full = false;  // True if there was no room for the most recent recording segments.
};

}  // namespace warren::store
