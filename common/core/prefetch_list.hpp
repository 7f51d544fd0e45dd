// A list of the memory that some work is about to read. On a busy server, a world has left the
// processor's caches by its next move. Following its pointers then waits for memory at each step,
// whereas fetching from a list keeps many reads under way at once, and is several times faster.
//
// A prefetch changes nothing, so it does no harm if a listed block has since been freed.
#pragma once

#include <cstddef>
#include <ranges>
#include <vector>

namespace warren {

class PrefetchList {
 public:
  void clear() { blocks_.clear(); }

  void add(const void* start, std::size_t bytes) {
    if (bytes > 0) blocks_.push_back({static_cast<const char*>(start), bytes});
  }
  void add_object(const auto& object) { add(&object, sizeof object); }
  void add_elements(const std::ranges::contiguous_range auto& range) {
    add(std::ranges::data(range), std::ranges::size(range) * sizeof *std::ranges::data(range));
  }
  // For a std::map or std::set. Each node starts with its links, which come before its value.
  void add_nodes(const auto& tree) {
    constexpr std::size_t link_bytes = 4 * sizeof(void*);
    for (const auto& value : tree)
      add(reinterpret_cast<const char*>(&value) - link_bytes, link_bytes + sizeof value);
  }

  void prefetch() const;

 private:
  struct Block {
    const char* start = nullptr;
    std::size_t bytes = 0;
  };

  std::vector<Block> blocks_;
};

}  // namespace warren
