// Limits how often each account and each address may make requests that use space in the store. The
// counts cover all of their connections. The methods may be called from any thread.
#pragma once

#include <mutex>
#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"
#include "wire/frames.hpp"

namespace warren::service {

class Quotas {
 public:
  explicit Quotas(const settings::Settings& settings) : settings_(settings) {}

  // Each spend method counts one use and returns null, or counts nothing and returns a refusal.
  [[nodiscard]] wire::Frame spend_game(const std::string& account, const std::string& address,
                                       Instant now);
  // Counts a change to an account, or to a world's wishes, notes or charter.
  [[nodiscard]] wire::Frame spend_change(const std::string& account, const std::string& address,
                                         Instant now);

 private:
  struct Counts {
    KeyedRateLimiter by_account;
    KeyedRateLimiter by_address;
  };
  struct Subject {
    const std::string& key;
    Rate rate;
  };

  // Returns zero if the use was counted, or else how long the caller must wait.
  Duration spend(Counts& counts, const Subject& account, const Subject& address, Instant now);

  const settings::Settings& settings_;
  std::mutex mutex_;
  Counts games_;
  Counts changes_;
};

}  // namespace warren::service
