// This machine's name and networks, and the address by which others might reach a listener on it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/address.hpp"
#include "core/network.hpp"

namespace warren::net {

// Returns nothing for a listener on loopback. For a listener on all addresses the result is a
// guess: the machine's IPv4 address with the widest scope.
[[nodiscard]] std::optional<Address> own_address(const Address& listening);

// Returns the ranges that are reserved for private networks, and the IPv4 subnets that this machine
// is on.
[[nodiscard]] std::vector<Network> local_networks();

[[nodiscard]] std::string machine_name();

}  // namespace warren::net
