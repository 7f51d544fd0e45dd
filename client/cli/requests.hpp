// One request and its reply, for the commands that have no screen.
#pragma once

#include "connection/remote_server.hpp"

namespace warren::client {

// It throws if the server refuses, or contact is lost.
v1::ServerMessage await_reply(RemoteServer& remote);

// It throws unless this machine has one. Without that, a name that is mistyped would be registered.
void expect_key(const RemoteServer& remote, const std::string& name);

}  // namespace warren::client
