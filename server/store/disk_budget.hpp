// How much of the disk recordings and play may take.
#pragma once

#include <cstdint>
#include <functional>

namespace warren::store {

struct DiskBudget {
  std::int64_t max_recording_bytes = INT64_MAX;  // Of all recordings.
  std::int64_t min_free_bytes = 0;               // What recordings leave for play.
  std::int64_t admin_reserve_bytes = 0;          // What play leaves for the host's orders.
  // On the database's disk.
  std::function<std::int64_t()> free_bytes = [] { return INT64_MAX / 2; };
  bool is_full = false;  // The last part of a recording that came found no room.
};

}  // namespace warren::store
