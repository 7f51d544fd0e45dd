// Parses the PROXY protocol, versions 1 and 2: the header that a proxy such as HAProxy puts in
// front of a connection to give the client's address.
#pragma once

#include <optional>
#include <string_view>

#include "core/network.hpp"

namespace warren::wire {

struct ProxyHeader {
  std::size_t size = 0;  // In bytes.
  // Absent if the connection is the proxy's own, as for a health check.
  std::optional<IpAddress> client_address;
};

// True if the bytes so far are consistent with the start of a header.
[[nodiscard]] bool may_start_proxy_header(std::string_view bytes);

// Parses the header at the start of `bytes`. Returns nullopt until all of the header has arrived,
// and throws WireError if the bytes are anything else.
[[nodiscard]] std::optional<ProxyHeader> parse_proxy_header(std::string_view bytes);

}  // namespace warren::wire
