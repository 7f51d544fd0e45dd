// The bans and mutes that are in force.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "settings/settings.hpp"
#include "store/store.hpp"

namespace warren::service {

// "for good", or "until 2027-01-31 18:05 UTC".
[[nodiscard]] std::string describe_term(const store::Sanction& sanction);

class Sanctions {
 public:
  Sanctions() = default;
  // Those of the settings are for good.
  Sanctions(std::vector<store::Sanction> stored, const settings::Settings& settings);

  // Each is what to tell the visitor, or empty if there is no such sanction.
  [[nodiscard]] std::string ban_on_name(const std::string& folded_name, Instant now) const;
  [[nodiscard]] std::string ban_on_address(const std::string& address_key, Instant now) const;
  [[nodiscard]] std::string mute_on(const std::string& folded_name, Instant now) const;

  [[nodiscard]] std::vector<store::Sanction> in_force(Instant now) const;

 private:
  [[nodiscard]] std::string find(store::Sanction::Kind kind, const std::string& target,
                                 Instant now) const;

  std::map<std::pair<store::Sanction::Kind, std::string>, store::Sanction> by_target_;
  std::vector<std::pair<Network, std::string>> ranges_;  // With their targets.
};

}  // namespace warren::service
