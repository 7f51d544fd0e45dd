#include "session/invites.hpp"

#include "core/errors.hpp"
#include "core/text.hpp"
#include "session/shell_quoting.hpp"

namespace warren::client {

std::optional<Address> address_in(const std::string& text) {
  try {
    return text.empty() ? std::nullopt : std::optional(parse_address(text));
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

Invite invite_to(const ServerLink& server, const std::string& world, const std::string& code) {
  const v1::Welcome& welcome = server.welcome();
  Destination destination = server.destination();
  if (is_loopback(destination.address))
    destination.address = address_in(welcome.own_address()).value_or(destination.address);
  destination.address = address_in(welcome.public_address()).value_or(destination.address);
  return {destination, world, code};
}

std::string command_for(const Invite& invite, const std::string& program) {
  return printable(program + ' ' + quoted_for_shell(to_string(invite)));
}

}  // namespace warren::client
