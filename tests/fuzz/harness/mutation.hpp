// Makes small random changes to a series of frames, and keeps the framing valid.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// libFuzzer's own byte mutator, which draws on the values that the program has compared.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace warren::fuzz {

// Returns the changed input. The target must have set `frames_of`.
[[nodiscard]] std::string mutate_frames(std::string_view input, unsigned seed);

}  // namespace warren::fuzz
