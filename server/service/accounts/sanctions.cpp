#include "service/accounts/sanctions.hpp"

#include <array>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren::service {

using Kind = store::Sanction::Kind;

std::string describe_term(const store::Sanction& sanction) {
  return sanction.expires == INT64_MAX ? "for good" : "until " + date_text(sanction.expires);
}

Sanctions::Sanctions(std::vector<store::Sanction> stored, const settings::Settings& settings) {
  for (const std::string& name : settings.banned_names.get())
    stored.push_back({Kind::name_ban, fold_name(name)});
  for (const Network& range : settings.banned_addresses.get())
    stored.push_back({Kind::address_ban, to_string(range)});
  for (const store::Sanction& sanction : stored) {
    by_target_[{sanction.kind, sanction.target}] = sanction;
    if (sanction.kind == Kind::address_ban)
      ranges_.emplace_back(parse_network(sanction.target), sanction.target);
  }
}

std::string Sanctions::ban_on_name(const std::string& folded_name, Instant now) const {
  return find(Kind::name_ban, folded_name, now);
}

std::string Sanctions::ban_on_address(const std::string& address_key, Instant now) const {
  const std::optional<Network> client_range = range_of_address_key(address_key);
  for (const auto& [range, target] : ranges_) {
    if (!client_range || !range.overlaps(*client_range)) continue;
    if (std::string text = find(Kind::address_ban, target, now); !text.empty()) return text;
  }
  return "";
}

std::string Sanctions::mute_on(const std::string& folded_name, Instant now) const {
  return find(Kind::mute, folded_name, now);
}

std::vector<store::Sanction> Sanctions::in_force(Instant now) const {
  std::vector<store::Sanction> sanctions;
  for (const auto& [key, sanction] : by_target_) {
    if (sanction.expires > to_unix_seconds(now)) sanctions.push_back(sanction);
  }
  return sanctions;
}

std::string Sanctions::find(Kind kind, const std::string& target, Instant now) const {
  constexpr std::array verbs{"banned that name", "banned your address", "muted you"};
  const auto found = by_target_.find({kind, target});
  if (found == by_target_.end() || found->second.expires <= to_unix_seconds(now)) return "";
  const store::Sanction& sanction = found->second;
  return fmt::format("This server's host has {} {}{}", verbs.at(static_cast<std::size_t>(kind)),
                     describe_term(sanction),
                     sanction.reason.empty() ? "." : ": " + sanction.reason);
}

}  // namespace warren::service
