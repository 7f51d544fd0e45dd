// The address by which other machines might reach a listener on this one.
#pragma once

#include <optional>

#include "core/address.hpp"

namespace warren::net {

// Nothing for one on loopback. For one on all addresses it is a guess: the one of widest range.
[[nodiscard]] std::optional<Address> own_address(const Address& listening);

}  // namespace warren::net
