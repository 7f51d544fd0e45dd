// An invite is one string that takes a friend to a world: ADDRESS/WORLD/FINGERPRINT, followed by
// /CODE if the world is private. page_links.hpp makes a link of it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/address.hpp"

namespace warren {

// What an ssh gateway needs in order to connect to a server on behalf of one ssh user.
struct GatewayCredentials {
  std::string secret;       // Shared with the server, so no certificate needs pinning.
  std::string address;      // The user's IP address.
  std::string visitor_key;  // The sign-in key for each of the user's names is derived from this.
  // For a guest: the ssh command that identifies them as the same user next time.
  std::string reconnect_command;
};

// A server to connect to, and how to check who it is.
struct Destination {
  Address address;
  bool plain = false;       // Connect without TLS.
  std::string fingerprint;  // In short form. If it is not empty, the server must match it.
  std::optional<GatewayCredentials> credentials;
};

struct Invite {
  Destination destination;
  std::string world;
  std::string code;
};

// Returns the first 120 bits of a hexadecimal fingerprint as 24 letters and digits, so that an
// invite fits on a line.
[[nodiscard]] std::string short_fingerprint(std::string_view fingerprint);

// The ADDRESS and FINGERPRINT parts of an invite, and the destination that they stand for.
[[nodiscard]] std::string address_part(const Destination& destination);
[[nodiscard]] std::string fingerprint_part(const Destination& destination);
// Returns nothing if the fingerprint is not whole. Throws UsageError for a bad address.
[[nodiscard]] std::optional<Destination> destination_from_parts(std::string_view address,
                                                                std::string_view fingerprint);
// Splits an invite, or the fragment of a link, at each "/".
[[nodiscard]] std::vector<std::string> parts_of_path(const std::string& path);

[[nodiscard]] std::string to_string(const Invite& invite);

// Returns "ssh -t guest@HOST", with the port if it is not ssh's default.
[[nodiscard]] std::string ssh_as_guest(const Address& gateway);

// The functions below read text that a person has typed or pasted. The text may have a warren
// command or a URL scheme in front, spaces, quotes or brackets round it, and punctuation after it.

// True if the text is meant as an invite, and not as an address.
[[nodiscard]] bool looks_like_invite(std::string_view text);
// The invite may also be a link, inside a sentence, or broken across lines. Throws UsageError if
// the text holds no whole invite.
[[nodiscard]] Invite parse_invite(std::string_view text);
[[nodiscard]] Address parse_pasted_address(std::string_view text);

}  // namespace warren
