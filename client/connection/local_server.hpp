// The server that bare `warren` plays on: finding this user's own, and starting it.
#pragma once

#include <optional>

#include "core/invite.hpp"

namespace warren::client {

// The way to this user's own server, if that is what is listening at the address.
[[nodiscard]] std::optional<Destination> local_server_at(const Address& listen);
// The same, but it looks first where that server was last found.
[[nodiscard]] std::optional<Destination> find_local_server(const Address& listen);

// Finds this user's server, or else starts the warren-server that is beside this program and waits
// for it. If something else is listening at `listen`, it takes another port. The server outlives
// us, and stops by itself once nobody is connected.
[[nodiscard]] Destination ensure_local_server(const Address& listen);
// The same after contact is lost, but a server that has merely stalled is given more time.
[[nodiscard]] Destination find_local_server_again(const Address& listen, const Destination& last);

// For a command that is given no address: this user's own server if it is running, or else
// whichever has the usual port of this machine.
[[nodiscard]] Destination default_destination();

}  // namespace warren::client
