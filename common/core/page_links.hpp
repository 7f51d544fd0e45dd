// Links to a server's web page that the terminal accepts too. Their secrets are in the fragment,
// which a browser sends to no server.
#pragma once

#include <string>
#include <string_view>

#include "core/invite.hpp"

namespace warren {

inline constexpr std::string_view invite_route = "join";
inline constexpr std::string_view name_route = "name";

// All that another device needs in order to get its own key to a name.
struct NameTransfer {
  Destination destination;
  std::string name;
  std::string code;
};

// Returns PAGE_URL#/join/INVITE, which parse_invite() reads.
[[nodiscard]] std::string invite_link(std::string_view page_url, const Invite& invite);
// Returns PAGE_URL#/name/NAME/CODE/ADDRESS/FINGERPRINT.
[[nodiscard]] std::string name_link(std::string_view page_url, const NameTransfer& transfer);

// These read text that a person has pasted, in which a link may be inside a sentence, broken across
// lines or percent-encoded.
[[nodiscard]] bool has_invite_link(std::string_view text);
[[nodiscard]] bool has_name_link(std::string_view text);
// Throws UsageError if the text holds no whole link to a name.
[[nodiscard]] NameTransfer parse_name_link(std::string_view text);

}  // namespace warren
