#include "session/refusals.hpp"

#include <sstream>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "session/shell_quoting.hpp"

namespace warren::client {
namespace {

std::string address_arguments(const Destination& server) {
  return quoted_for_shell(to_string(server.address)) + (server.plain ? " --plain" : "");
}

std::string how_to_give_code(const Destination& server, const std::string& name) {
  if (server.credentials) return fmt::format("put `login {} CODE` after your ssh command", name);
  return fmt::format("run `warren login {} --name {} --code CODE`", address_arguments(server),
                     name);
}

// The host's words are indented, so that they cannot pass for the client's.
std::string quote_how_to_join(const v1::Welcome& welcome) {
  std::string text;
  std::istringstream lines(welcome.how_to_join());
  for (std::string line; std::getline(lines, line);) text += "\n  " + printable(line);
  return text.empty() ? "" : "\nThe host says:" + text;
}

std::string advice_on(const v1::Refusal& refusal, const ServerLink& server,
                      const std::string& name) {
  const Destination destination = server.destination();
  switch (refusal.remedy()) {
    case v1::Refusal::REGISTRATION_CODE:
    case v1::Refusal::MEMBER_CODE:
      return fmt::format("\nWith the code, {}.{}", how_to_give_code(destination, name),
                         quote_how_to_join(server.welcome()));
    case v1::Refusal::ASK_HOST: return quote_how_to_join(server.welcome());
    case v1::Refusal::PASSWORD_OR_CODE:
      return fmt::format(
          "\nIf the name is yours, `warren code` makes a code on a machine that has it. With that "
          "or a recovery code, {}.{}",
          how_to_give_code(destination, name),
          destination.credentials ? "" : " Without --code, that prompts for your secret.");
    case v1::Refusal::AGREE_TO_TRY:
      return "\nTo agree, add --event " + quoted_for_shell(printable(refusal.event()));
    default: return "";
  }
}

}  // namespace

std::string explain_refusal(const v1::Refusal& refusal, const ServerLink& server,
                            const std::string& name) {
  return printable(refusal.text()) + advice_on(refusal, server, name_problem(name) ? "NAME" : name);
}

void throw_refusal(const v1::Refusal& refusal, const ServerLink& server, const std::string& name) {
  const std::string text = explain_refusal(refusal, server, name);
  if (refusal.reason() == v1::Refusal::BAD_REQUEST) throw UsageError(text);
  throw std::runtime_error(text);
}

std::string explain_members_only(const ServerLink& server) {
  const Destination destination = server.destination();
  return fmt::format(
      "this server shows its games only to its members, and you are not signed in. {}, and choose "
      "Your name.{}",
      destination.credentials ? "Connect with nothing after the host"
                              : fmt::format("Give your --name, or run `warren play {}`",
                                            address_arguments(destination)),
      quote_how_to_join(server.welcome()));
}

}  // namespace warren::client
