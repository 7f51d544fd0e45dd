// What HAProxy puts in front of a connection to say whose it is: the PROXY protocol, versions 1
// and 2.
#pragma once

#include <optional>
#include <string_view>

#include "core/network.hpp"

namespace warren::wire {

struct ProxyHeader {
  std::size_t size = 0;
  std::optional<IpAddress>
      client_address;  // None if the connection is the proxy's own, as for a check.
};

// Whether they start as a header does, as far as they go.
[[nodiscard]] bool may_start_proxy_header(std::string_view bytes);

// At the start of some bytes. Nothing until it is whole. Anything else there is a WireError.
[[nodiscard]] std::optional<ProxyHeader> parse_proxy_header(std::string_view bytes);

}  // namespace warren::wire
