#include "core/prefetch_list.hpp"

#include <atomic>

namespace warren {

void PrefetchList::prefetch() const {
  constexpr std::size_t line_bytes = 64;
  constexpr int into_outer_caches = 2;
  for (const auto& [start, bytes] : blocks_) {
    for (std::size_t offset = 0; offset < bytes; offset += line_bytes) {
      __builtin_prefetch(start + offset, 0, into_outer_caches);
      // Without this, GCC finds that the loop has no effect, and removes it.
      std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    __builtin_prefetch(start + bytes - 1, 0, into_outer_caches);
  }
}

}  // namespace warren
