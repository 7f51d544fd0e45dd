// The invite to a world, and the commands with which a friend uses it.
#pragma once

#include <optional>
#include <string>

#include "session/server_link.hpp"

namespace warren::client {

// Returns nothing unless the text, which comes from a server, is an address.
[[nodiscard]] std::optional<Address> address_in(const std::string& text);

// Prefers the public address that the host has configured. Otherwise a loopback address is replaced
// with the server's own address, which reaches further.
[[nodiscard]] Invite invite_to(const ServerLink& server, const std::string& world,
                               const std::string& code);

[[nodiscard]] std::string command_for(const Invite& invite,
                                      const std::string& program = "warren play");

}  // namespace warren::client
