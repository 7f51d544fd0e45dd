// One string that takes a friend to a world: ADDRESS/WORLD/FINGERPRINT, and /CODE if it is private.
#pragma once

#include <string>
#include <string_view>

#include "core/address.hpp"

namespace warren {

struct Destination {
  Address address;
  bool plain = false;
  std::string fingerprint;  // In short form. If there is one, the server must have it.
};

struct Invite {
  Destination destination;
  std::string world;
  std::string code;
};

// The first 120 bits of one in hexadecimal, as 24 letters and digits, so that an invite fits a
// line.
[[nodiscard]] std::string short_fingerprint(std::string_view fingerprint);

[[nodiscard]] std::string to_string(const Invite& invite);

// As against an address.
[[nodiscard]] inline bool looks_like_invite(std::string_view text) {
  return text.find('/') != std::string_view::npos;
}
// It may be pasted with the command before it, in quotes, or broken across lines. Anything that is
// no whole invite is a UsageError.
[[nodiscard]] Invite parse_invite(std::string_view text);

}  // namespace warren
