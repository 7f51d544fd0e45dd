// Finds or starts this user's own server, which is the one that bare `warren` plays on.
#pragma once

#include <functional>
#include <optional>

#include "core/invite.hpp"
#include "session/server_link.hpp"

namespace warren::client {

// Returns the destination of this user's own server, if that is what is listening at the address.
[[nodiscard]] std::optional<Destination> local_server_at(const Address& listen);
// Like local_server_at(), but first tries the address at which the server was last found.
[[nodiscard]] std::optional<Destination> find_local_server(const Address& listen);

// Finds this user's server, or else starts the warren-server that is beside this program and waits
// for it. If something else is listening at `listen`, the server takes another port. The server
// outlives the client, and stops by itself once nobody is connected. `access` applies only to a
// server that this call starts.
[[nodiscard]] Destination ensure_local_server(const Address& listen, LanAccess access);
// Like ensure_local_server(), for use after contact is lost. If the server at `last` still listens
// but has stalled, this returns `last` to give it more time.
[[nodiscard]] Destination find_local_server_again(const Address& listen, const Destination& last,
                                                  LanAccess access);

[[nodiscard]] LanAccess local_lan_access();
// Stops the server that `warren` started, and starts it again on the same ports. If it cannot start
// with that access, it is started as it was, and this throws.
[[nodiscard]] Destination restart_local_server(LanAccess access,
                                               const std::function<void()>& while_stopping);

// Returns the destination for a command that is given no address: this user's own server if it is
// running, or else the default port of this machine.
[[nodiscard]] Destination default_destination();

}  // namespace warren::client
