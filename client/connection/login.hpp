// Gets this machine its own key to a name that another device has.
#pragma once

#include <string>

#include "connection/remote_server.hpp"

namespace warren::client {

struct Login {
  std::string name;
  std::string proof;  // A recovery code, or else what `is_password` says.
  bool is_password = false;
  std::string label;  // What `warren keys` is to call this machine.
};

// Signs the connection in, files the new key, and returns the name as the server spells it. Throws
// if the server refuses.
std::string log_in_with(RemoteServer& remote, const Login& login);

}  // namespace warren::client
