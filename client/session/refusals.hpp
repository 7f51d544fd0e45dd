// Turns a server's refusal into an error for the command line, with the command that would help.
#pragma once

#include <string>

#include "session/server_link.hpp"

namespace warren::client {

// Returns the refusal's text and any advice. `name` is the name that was last sent in a SignIn.
[[nodiscard]] std::string explain_refusal(const v1::Refusal& refusal, const ServerLink& server,
                                          const std::string& name);

// Throws that explanation: as a UsageError if the request was bad, and otherwise as a
// std::runtime_error.
[[noreturn]] void throw_refusal(const v1::Refusal& refusal, const ServerLink& server,
                                const std::string& name);

// Says that a server shows its games only to members, and how to sign in.
[[nodiscard]] std::string explain_members_only(const ServerLink& server);

}  // namespace warren::client
