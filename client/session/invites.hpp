// The addresses at which others reach this server, and the invites, links and commands made of
// them.
#pragma once

#include <optional>
#include <string>

#include "session/server_link.hpp"

namespace warren::client {

// Returns nothing unless the text, which comes from a server, is an address.
[[nodiscard]] std::optional<Address> address_in(const std::string& text);

struct WebPage {
  std::string url;  // It ends in "/".
  AddressScope scope = AddressScope::machine;
};

// Returns nothing if the server has no page, or gives an address that is not safe to pass on.
[[nodiscard]] std::optional<WebPage> web_page_of(const ServerLink& server);

// Prefers the public address that the host has configured. Otherwise a loopback address is replaced
// with the server's own address, which reaches further.
[[nodiscard]] Destination destination_for_others(const ServerLink& server);
[[nodiscard]] Invite invite_to(const ServerLink& server, const std::string& world,
                               const std::string& code);

[[nodiscard]] std::string command_for(const Invite& invite,
                                      const std::string& program = "warren play");

}  // namespace warren::client
