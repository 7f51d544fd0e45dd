// zstd compression with a checksum. Each thread reuses one compression context.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren::wire {

[[nodiscard]] std::string compress(std::string_view bytes);

// Returns nullopt if the zstd frame is damaged, or its contents are larger than `max_bytes`.
[[nodiscard]] std::optional<std::string> decompress(std::string_view frame, std::size_t max_bytes);

}  // namespace warren::wire
