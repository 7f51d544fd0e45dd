// Counts connections, in all and by address, and decides which are let in. It knows no socket.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "settings/settings.hpp"

namespace warren {

// What limits are counted against: an IPv4 address, or the first 64 bits of an IPv6 one, since
// every household has all of the rest to choose from. IPv4 is given in its IPv6 form.
[[nodiscard]] std::string household_of(const std::array<unsigned char, 16>& address);

class Doorkeeper {
 public:
  enum class Verdict : std::uint8_t {
    admitted,
    turned_away,  // With a word on why.
    ignored,      // So many are being turned away that even a word would cost too much.
  };
  struct Visit {
    std::string address;
    Verdict verdict = Verdict::admitted;
    std::string reason;
  };

  explicit Doorkeeper(const Settings& settings) : settings_(settings) {}

  [[nodiscard]] Visit arrive(const std::string& address);
  void depart(const Visit& visit);

 private:
  struct Crowd {
    int size = 0;
    std::map<std::string, int> by_address;

    [[nodiscard]] int from(const std::string& address) const;
    void add(const std::string& address, int change);
  };

  const Settings& settings_;
  Crowd admitted_;
  Crowd turned_away_;
};

}  // namespace warren
