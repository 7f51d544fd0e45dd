// The only source of randomness in the rules. It is ChaCha20, so that it repeats exactly on every
// machine and cannot be predicted from its earlier output.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::game {

using RandomKey = std::array<std::uint8_t, 32>;

// Hashes a seed that somebody chose into a key. Different purposes give unrelated keys.
[[nodiscard]] RandomKey derive_key(std::string_view purpose, std::string_view seed);

class Rng {
 public:
  Rng() = default;
  // The streams of one key are independent of each other.
  explicit Rng(const RandomKey& key, std::uint64_t stream = 0) : key_(key), stream_(stream) {}

  // Restores a generator to the state that it had after `draws` draws.
  Rng(const RandomKey& key, std::uint64_t stream, std::uint64_t draws);

  // Returns a uniform number in 0..bound-1. For a bound of 1 or less it returns 0 and draws
  // nothing.
  int below(int bound);
  int between(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int times) { return below(times) == 0; }
  bool chance(int times, int out_of) { return below(out_of) < times; }
  // True `times` times in 100. Draws no number if the result is certain (0 or 100).
  bool percent(int times) { return times >= 100 || (times > 0 && chance(times, 100)); }

  template <class Value>
  Value pick(const std::vector<Value>& values) {
    return values.at(below(static_cast<int>(values.size())));
  }

  // Picks a map entry at random, weighted by `share_of(value)`. Returns null if every weight is 0.
  template <class Map, class Share>
  const typename Map::value_type* pick_by_share(const Map& entries, Share share_of) {
    int total = 0;
    for (const auto& [key, value] : entries) total += share_of(value);
    int left = below(total);
    for (const auto& entry : entries) {
      left -= share_of(entry.second);
      if (left < 0) return &entry;
    }
    return nullptr;
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (int left = static_cast<int>(values.size()); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

  // The key, the stream and the number of draws are the generator's whole state.
  [[nodiscard]] const RandomKey& key() const { return key_; }
  [[nodiscard]] std::uint64_t stream() const { return stream_; }
  [[nodiscard]] std::uint64_t draws() const { return draws_; }

 private:
  std::uint32_t draw();

  RandomKey key_{};
  std::uint64_t stream_ = 0;
  std::uint64_t draws_ = 0;
  std::array<std::uint8_t, 64> block_{};
};

}  // namespace warren::game
