// One string that takes a friend to a world: ADDRESS/WORLD/FINGERPRINT, and /CODE if it is private.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/address.hpp"

namespace warren {

// How an ssh gateway speaks for its visitor.
struct GatewayCredentials {
  std::string secret;       // The server has it too, so no certificate needs pinning.
  std::string address;      // The visitor's.
  std::string visitor_key;  // The keys to their names are made from it.
  std::string
      reconnect_command;  // For a guest: the command that makes them the same visitor again.
};

struct Destination {
  Address address;
  bool plain = false;
  std::string fingerprint;  // In short form. If there is one, the server must have it.
  std::optional<GatewayCredentials> voucher;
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

// "ssh -t guest@HOST", with a port if it needs one.
[[nodiscard]] std::string ssh_as_guest(const Address& gateway);

// These three read what a person has typed or pasted. It may have the command or a scheme before
// it, spaces, quotes or brackets round it, and punctuation after it.

// Whether it is meant as an invite, and not as an address.
[[nodiscard]] bool looks_like_invite(std::string_view text);
// An invite may also be in a sentence, or broken across lines. Anything that holds no whole invite
// is a UsageError.
[[nodiscard]] Invite parse_invite(std::string_view text);
[[nodiscard]] Address parse_pasted_address(std::string_view text);

}  // namespace warren
