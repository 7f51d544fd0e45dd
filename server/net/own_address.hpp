// The address by which other machines might reach a listener on this one.
#pragma once

#include <optional>

#include "core/address.hpp"

namespace warren::net {

// Returns nothing for a listener on loopback. For a listener on all addresses the result is a
// guess: the machine's IPv4 address with the widest scope.
[[nodiscard]] std::optional<Address> own_address(const Address& listening);

}  // namespace warren::net
