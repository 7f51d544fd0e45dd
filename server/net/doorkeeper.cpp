#include "net/doorkeeper.hpp"

#include <algorithm>

#include <arpa/inet.h>
#include <fmt/core.h>

namespace warren {
namespace {

constexpr int max_turned_away = 256;
constexpr int max_turned_away_per_address = 8;

}  // namespace

std::string household_of(const std::array<unsigned char, 16>& address) {
  constexpr std::array<unsigned char, 12> ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (std::equal(ipv4_prefix.begin(), ipv4_prefix.end(), address.begin())) {
    return inet_ntop(AF_INET, &address[ipv4_prefix.size()], text.data(), text.size());
  }
  std::array<unsigned char, 16> network{};
  std::copy_n(address.begin(), 8, network.begin());
  return fmt::format("{}/64", inet_ntop(AF_INET6, network.data(), text.data(), text.size()));
}

int Doorkeeper::Crowd::from(const std::string& address) const {
  const auto found = by_address.find(address);
  return found == by_address.end() ? 0 : found->second;
}

void Doorkeeper::Crowd::add(const std::string& address, int change) {
  size += change;
  if ((by_address[address] += change) == 0) by_address.erase(address);
}

Doorkeeper::Visit Doorkeeper::arrive(const std::string& address) {
  Visit visit{address};
  if (admitted_.from(address) >= settings_.connections_per_address) {
    visit.reason = fmt::format(
        "Your address has as many connections as this server allows ({}). Close one first.",
        settings_.connections_per_address);
  } else if (admitted_.size >= settings_.max_connections) {
    visit.reason = "This server is full. Try again later.";
  } else {
    admitted_.add(address, 1);
    return visit;
  }
  const bool is_besieged = turned_away_.size >= max_turned_away ||
                           turned_away_.from(address) >= max_turned_away_per_address;
  visit.verdict = is_besieged ? Verdict::ignored : Verdict::turned_away;
  if (!is_besieged) turned_away_.add(address, 1);
  return visit;
}

void Doorkeeper::depart(const Visit& visit) {
  if (visit.verdict == Verdict::admitted) admitted_.add(visit.address, -1);
  if (visit.verdict == Verdict::turned_away) turned_away_.add(visit.address, -1);
}

}  // namespace warren
