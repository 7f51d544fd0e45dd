#include "cli/requests.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "session/refusals.hpp"

namespace warren::client {

v1::ServerMessage await_reply(RemoteServer& remote) {
  v1::ServerMessage reply = remote.await_reply();
  if (reply.has_refusal()) throw_refusal(reply.refusal(), remote, remote.last_name_sent());
  return reply;
}

void expect_key(const RemoteServer& remote, const std::string& name) {
  if (remote.keyring().has_key_for(name)) return;
  throw UsageError(
      fmt::format("this machine has no key to the name {} on {}. Play under it first or, if it is "
                  "yours already, run `warren code` on a machine that has it, or `warren login` "
                  "here with a password or recovery code.",
                  name, to_string(remote.destination().address)));
}

QueryClient::QueryClient(const Destination& destination, const std::string& given_name,
                         const ClientStateFile& state)
    : remote_(destination, RemoteServer::IfLost::give_up) {
  const std::string name = given_name.empty() ? state.name_on(remote_.destination()) : given_name;
  if (!given_name.empty()) expect_key(remote_, name);
  if (!name.empty() && remote_.keyring().has_key_for(name)) {
    remote_.sign_in(name);
    name_ = await_reply(remote_).signed_in().name();
  } else if (remote_.welcome().is_for_members()) {
    throw std::runtime_error(explain_members_only(remote_));
  }
}

v1::ServerMessage QueryClient::ask(const v1::ClientMessage& request) {
  remote_.send(request);
  return await_reply(remote_);
}

}  // namespace warren::client
