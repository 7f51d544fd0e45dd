// The protocol as JSON lines on standard input and output (docs/protocol.md).
#pragma once

#include <string>

#include "connection/remote_server.hpp"

namespace warren::client {

// Signs in first if `name` is not empty. After the end of input it returns once every request has
// had its reply, unless it is watching a game.
void run_pipe(RemoteServer& remote, const std::string& name);

}  // namespace warren::client
