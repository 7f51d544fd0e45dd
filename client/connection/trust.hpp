// `warren trust`: accepting a server whose identity is not the one that is pinned at its address.
#pragma once

#include <string>

#include "core/address.hpp"

namespace warren::client {

// Pins whichever server is there now, and says what that changed. Only with `is_same_server` does
// that server get the keys of the one that it replaces.
[[nodiscard]] std::string trust(const Address& address, bool is_same_server);

}  // namespace warren::client
