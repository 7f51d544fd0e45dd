// How much room recordings may take.
#pragma once

#include <cstdint>
#include <functional>

namespace warren {

struct Shelf {
  std::int64_t most_bytes = INT64_MAX;
  std::int64_t least_free_bytes = 0;
  // On the database's disk.
  std::function<std::int64_t()> free_bytes = [] { return INT64_MAX / 2; };
  bool is_full = false;  // The last that came found no room.
};

}  // namespace warren
