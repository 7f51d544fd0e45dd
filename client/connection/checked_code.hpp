// Secret codes that people write down. A code is groups of four letters and digits, and its last
// group is a checksum that catches typing mistakes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren::client {

// Each secret letter carries five bits. `secret_letters` must be a multiple of four, up to 24.
[[nodiscard]] std::string make_checked_code(std::string_view random_bytes,
                                            std::size_t secret_letters);

// Returns the code in its canonical form, ignoring case, spaces and dashes in what was typed.
// Returns nothing if the length or checksum is wrong.
[[nodiscard]] std::optional<std::string> read_checked_code(const std::string& typed,
                                                           std::size_t secret_letters);

}  // namespace warren::client
