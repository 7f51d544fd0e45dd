// `warren trust`: accepting a server whose identity is not the one that is pinned at its address.
#pragma once

#include <string>

#include "core/address.hpp"

namespace warren::client {

// Pins whichever server is at the address now, and returns a report to print. The server gets the
// keys of the one that it replaces only if `is_same_server` is true.
[[nodiscard]] std::string trust(const Address& address, bool is_same_server);

}  // namespace warren::client
