// Helpers for the commands that send one request at a time and have no screen.
#pragma once

#include "config/state_file.hpp"
#include "connection/remote_server.hpp"

namespace warren::client {

// Waits for the next reply. Throws if the server refuses, or contact is lost.
v1::ServerMessage await_reply(RemoteServer& remote);

// Throws unless this machine has a key to the name. Without this check, signing in would register a
// mistyped name.
void expect_key(const RemoteServer& remote, const std::string& name);

// A connection for reading scores, profiles and the like. It signs in with the given name or else
// with the name last used on that server, if there is one.
class QueryClient {
 public:
  QueryClient(const Destination& destination, const std::string& given_name,
              const ClientStateFile& state);

  // Returns the reply, and throws if it is a refusal.
  v1::ServerMessage ask(const v1::ClientMessage& request);
  // Empty if it has not signed in.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const v1::Welcome& welcome() const { return remote_.welcome(); }

 private:
  RemoteServer remote_;
  std::string name_;
};

}  // namespace warren::client
