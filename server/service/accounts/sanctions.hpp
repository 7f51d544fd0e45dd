// The bans and mutes that are in force.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "settings/settings.hpp"
#include "store/store.hpp"

namespace warren::service {

// Returns "for good", or text such as "until 2027-01-31 18:05 UTC".
[[nodiscard]] std::string describe_term(const store::Sanction& sanction);

class Sanctions {
 public:
  Sanctions() = default;
  // Bans that come from the settings never expire.
  Sanctions(std::vector<store::Sanction> stored, const settings::Settings& settings);

  // Each look-up returns the text to show the client, or "" if no such sanction is in force.
  [[nodiscard]] std::string ban_on_name(const std::string& folded_name, Instant now) const;
  [[nodiscard]] std::string ban_on_address(const std::string& address_key, Instant now) const;
  [[nodiscard]] std::string mute_on(const std::string& folded_name, Instant now) const;

  [[nodiscard]] std::vector<store::Sanction> in_force(Instant now) const;

 private:
  [[nodiscard]] std::string find(store::Sanction::Kind kind, const std::string& target,
                                 Instant now) const;

  std::map<std::pair<store::Sanction::Kind, std::string>, store::Sanction> by_target_;
  // The banned address ranges, each with its target in by_target_.
  std::vector<std::pair<Network, std::string>> ranges_;
};

}  // namespace warren::service
