// Small random changes to a series of frames, which leave it one.
#pragma once

#include <string>
#include <string_view>

namespace warren::fuzz {

// For a target that has `frames_of`.
[[nodiscard]] std::string mutate_frames(std::string_view input, unsigned seed);

}  // namespace warren::fuzz
