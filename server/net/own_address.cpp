#include "net/own_address.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace warren::net {

std::optional<Address> own_address(const Address& listening) {
  if (is_loopback(listening)) return std::nullopt;
  if (!is_wildcard(listening)) return listening;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owned(first, freeifaddrs);

  std::optional<Address> best;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & IFF_RUNNING) == 0) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
              text.data(), text.size());
    const Address address{text.data(), listening.port};
    if (scope_of(address) > (best ? scope_of(*best) : AddressScope::machine)) best = address;
  }
  return best;
}

}  // namespace warren::net
