#include "game/random/rng.hpp"

#include <string>

#include <sodium.h>

namespace warren::game {
namespace {

constexpr std::uint64_t draws_per_block = 16;

}  // namespace

RandomKey derive_key(std::string_view purpose, std::string_view seed) {
  const std::string input = std::string(purpose) + '\0' + std::string(seed);
  RandomKey key;
  crypto_generichash(key.data(), key.size(), reinterpret_cast<const std::uint8_t*>(input.data()),
                     input.size(), nullptr, 0);
  return key;
}

Rng::Rng(const RandomKey& key, std::uint64_t stream, std::uint64_t draws)
    : key_(key), stream_(stream), draws_(draws - draws % draws_per_block) {
  while (draws_ < draws) draw();
}

int Rng::below(int bound) {
  if (bound <= 1) return 0;
  const auto range = static_cast<std::uint32_t>(bound);
  // Draws under 2^32 mod range would favour the low results.
  const std::uint32_t threshold = (0U - range) % range;
  std::uint32_t value = draw();
  while (value < threshold) value = draw();
  return static_cast<int>(value % range);
}

std::uint32_t Rng::draw() {
  const std::size_t offset = 4 * (draws_ % draws_per_block);
  if (offset == 0) {
    std::array<std::uint8_t, crypto_stream_chacha20_NONCEBYTES> nonce{};
    for (std::size_t i = 0; i < nonce.size(); ++i) {
      nonce[i] = static_cast<std::uint8_t>(stream_ >> (8 * i));
    }
    block_.fill(0);
    crypto_stream_chacha20_xor_ic(block_.data(), block_.data(), block_.size(), nonce.data(),
                                  draws_ / draws_per_block, key_.data());
  }
  ++draws_;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < 4; ++i) value |= std::uint32_t{block_[offset + i]} << (8 * i);
  return value;
}

}  // namespace warren::game
