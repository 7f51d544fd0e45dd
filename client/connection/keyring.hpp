// The keys to our names on one server. They are filed under the server's identity or, without TLS,
// under its address. A gateway stores none: its keys follow from who the visitor is.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "connection/known_servers.hpp"

namespace warren::client {

[[nodiscard]] std::string random_key();

class Keyring {
 public:
  // `server` is what verify_server() returned for the connection that the keys will be sent on.
  Keyring(Destination destination, ServerIdentity server);

  [[nodiscard]] bool has_key_for(const std::string& name) const;
  // The keys that may prove a name, newest first. One is made if there is none. There are several
  // after `warren login`, or if release 0.1.0 made one for each address of the server, until
  // note_accepted() says which is right.
  [[nodiscard]] std::vector<std::string> keys_for(const std::string& name) const;
  void mark_accepted(const std::string& name, const std::string& key) const;

  [[nodiscard]] std::string new_key_for(const std::string& name) const;
  // Files a key that the server has just accepted.
  void add_key(const std::string& name, const std::string& key) const;

 private:
  [[nodiscard]] std::vector<std::filesystem::path> key_files(const std::string& name) const;
  [[nodiscard]] std::filesystem::path accepted_file(const std::string& name) const;

  Destination destination_;
  ServerIdentity server_;
};

}  // namespace warren::client
