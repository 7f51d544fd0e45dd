// Gets this machine its own key to a name that another device has, or that the host has made.
#pragma once

#include "connection/remote_server.hpp"

namespace warren::client {

// Signs the connection in and files the new key. Returns the server's SignedIn or Refusal. If
// contact is lost it throws, and the key is kept in case the server has taken it.
[[nodiscard]] v1::ServerMessage log_in_with(RemoteServer& remote, const Login& login);

}  // namespace warren::client
