// zstd compression with a checksum. Each thread reuses one compression context.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren::wire {

[[nodiscard]] std::string compress(std::string_view bytes);

// Removes the first of some zstd frames, and returns it. Returns "" if they start with no whole
// frame.
[[nodiscard]] std::string_view take_frame(std::string_view& frames);

// Returns nullopt if the zstd frame is damaged, or its contents are larger than `max_bytes`.
[[nodiscard]] std::optional<std::string> decompress(std::string_view frame, std::size_t max_bytes);

}  // namespace warren::wire
