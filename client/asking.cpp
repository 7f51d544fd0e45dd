#include "asking.hpp"

#include <fmt/core.h>
#include <poll.h>

#include "core/errors.hpp"
#include "screens/seating.hpp"

namespace warren {

// The link bounds this wait.
v1::ServerMessage await_reply(Remote& remote) {
  while (true) {
    for (const v1::ServerMessage& message : remote.receive()) {
      if (message.has_welcome() || message.has_goodbye()) continue;
      if (message.has_refusal()) throw_refusal(message.refusal());
      return message;
    }
    pollfd ready{remote.descriptor(), POLLIN};
    ::poll(&ready, 1, 200);
  }
}

void expect_key(const Destination& destination, const std::string& name) {
  if (Keyring(destination).has_key_for(name)) return;
  throw UsageError(
      fmt::format("this machine has no key to the name {} on {}. Play under it first or, if it is "
                  "yours already, run `warren login`.",
                  name, to_string(destination.address)));
}

}  // namespace warren
