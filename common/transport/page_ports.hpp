// The ports for the web page of a server whose host has not chosen one.
#pragma once

#include <cstdint>

namespace warren::transport {

// The page takes the first free port of this range. A browser keeps a player's keys by port, so the
// page must get the same one at each start.
inline constexpr std::uint16_t usual_page_port = 9278;
inline constexpr std::uint16_t last_page_port = 9299;

}  // namespace warren::transport
