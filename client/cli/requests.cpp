#include "cli/requests.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "session/player_session.hpp"

namespace warren::client {

v1::ServerMessage await_reply(RemoteServer& remote) {
  v1::ServerMessage reply = remote.await_reply();
  if (reply.has_refusal()) throw_refusal(reply.refusal());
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

}  // namespace warren::client
