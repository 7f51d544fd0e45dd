// Secrets that people write down: groups of four letters and digits, of which the last is a
// checksum that catches a slip of the hand.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren::client {

// Each secret letter carries five bits. There may be 24 at most, in whole groups.
[[nodiscard]] std::string make_checked_code(std::string_view random_bytes,
                                            std::size_t secret_letters);

// The code as it was made, whatever its letter case, spaces and dashes. Nothing if it has a
// mistake.
[[nodiscard]] std::optional<std::string> read_checked_code(const std::string& typed,
                                                           std::size_t secret_letters);

}  // namespace warren::client
