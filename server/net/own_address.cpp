#include "net/own_address.hpp"

#include <array>
#include <bit>
#include <climits>
#include <memory>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

namespace warren::net {
namespace {

struct Interface {
  in_addr address;
  in_addr mask;
};

std::vector<Interface> ipv4_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owned(first, freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_netmask == nullptr ||
        entry->ifa_addr->sa_family != AF_INET || (entry->ifa_flags & IFF_RUNNING) == 0) {
      continue;
    }
    interfaces.push_back({reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                          reinterpret_cast<const sockaddr_in*>(entry->ifa_netmask)->sin_addr});
  }
  return interfaces;
}

std::string dotted(in_addr address) {
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &address, text.data(), text.size());
  return text.data();
}

}  // namespace

std::optional<Address> own_address(const Address& listening) {
  if (is_loopback(listening)) return std::nullopt;
  if (!is_wildcard(listening)) return listening;
  std::optional<Address> best;
  for (const Interface& interface : ipv4_interfaces()) {
    const Address address{dotted(interface.address), listening.port};
    if (scope_of(address) > (best ? scope_of(*best) : AddressScope::machine)) best = address;
  }
  return best;
}

std::vector<Network> local_networks() {
  std::vector<Network> networks;
  for (const char* range : {"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16",
                            "169.254.0.0/16", "100.64.0.0/10", "::1", "fc00::/7", "fe80::/10"})
    networks.push_back(parse_network(range));
  for (const auto& [address, mask] : ipv4_interfaces()) {
    networks.push_back(parse_network(
        fmt::format("{}/{}", dotted({address.s_addr & mask.s_addr}), std::popcount(mask.s_addr))));
  }
  return networks;
}

std::string machine_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

}  // namespace warren::net
