// Counts connections, in all and by address, and decides which are let in. It knows no socket,
// and may be called from anywhere.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "core/allowance.hpp"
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

  [[nodiscard]] Visit arrive(const std::string& address, Instant now);
  void depart(const Visit& visit);

 private:
  // Empty if there is none.
  std::string objection_to(const std::string& address, Instant now);

  const Settings& settings_;
  std::mutex mutex_;
  int admitted_ = 0;
  std::map<std::string, int> admitted_by_address_;
  int being_turned_away_ = 0;
  Allowances connects_;
  Allowances explanations_;
};

}  // namespace warren
