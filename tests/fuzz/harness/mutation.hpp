// Makes small random changes to a series of frames, and keeps the framing valid.
#pragma once

#include <string>
#include <string_view>

namespace warren::fuzz {

// Returns the changed input. The target must have set `frames_of`.
[[nodiscard]] std::string mutate_frames(std::string_view input, unsigned seed);

}  // namespace warren::fuzz
