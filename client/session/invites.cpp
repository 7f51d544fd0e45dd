#include "session/invites.hpp"

#include <regex>

#include <fmt/core.h>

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

// People paste links into a shell, so the address may hold nothing that would run a command.
std::optional<WebPage> web_page_of(const ServerLink& server) {
  constexpr std::size_t max_url_bytes = 300;
  static const std::regex form(R"(https?://([^/]+)/([\w.~%/-]*/)?)");
  const std::string& url = server.welcome().page_url();
  std::smatch parts;
  if (url.size() > max_url_bytes || !std::regex_match(url, parts, form)) return std::nullopt;
  const std::optional<Address> host = address_in(parts.str(1));
  // A gateway is on the server's machine, but its visitor is not.
  if (!host || (server.destination().credentials && is_loopback(*host))) return std::nullopt;
  return WebPage{fmt::format("{}://{}/{}", url.substr(0, url.find(':')), fold_name(parts.str(1)),
                             parts.str(2)),
                 scope_of(*host)};
}

Destination destination_for_others(const ServerLink& server) {
  const v1::Welcome& welcome = server.welcome();
  Destination destination = server.destination();
  if (is_loopback(destination.address))
    destination.address = address_in(welcome.own_address()).value_or(destination.address);
  destination.address = address_in(welcome.public_address()).value_or(destination.address);
  return destination;
}

Invite invite_to(const ServerLink& server, const std::string& world, const std::string& code) {
  return {destination_for_others(server), world, code};
}

std::string command_for(const Invite& invite, const std::string& program) {
  return printable(program + ' ' + quoted_for_shell(to_string(invite)));
}

}  // namespace warren::client
