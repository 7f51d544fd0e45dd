// Counts connections, in all and by address, and decides which are let in. It knows no socket,
// and may be called from anywhere.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"

namespace warren {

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
