// Helpers for the commands that send one request at a time and have no screen.
#pragma once

#include "connection/remote_server.hpp"

namespace warren::client {

// Waits for the next reply. Throws if the server refuses, or contact is lost.
v1::ServerMessage await_reply(RemoteServer& remote);

// Throws unless this machine has a key to the name. Without this check, signing in would register a
// mistyped name.
void expect_key(const RemoteServer& remote, const std::string& name);

}  // namespace warren::client
