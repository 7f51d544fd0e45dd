// zstd, with a checksum, and one context for each thread.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren::wire {

[[nodiscard]] std::string compress(std::string_view bytes);

// Nothing if the frame is damaged, or would be larger than the limit.
[[nodiscard]] std::optional<std::string> decompress(std::string_view frame, std::size_t max_bytes);

}  // namespace warren::wire
