// The secret keys that prove this user's names on one server. They are filed under the server's
// identity or, without TLS, under its address. An ssh gateway stores none: it derives them from the
// visitor's key.
#pragma once

#include <filesystem>
#include <optional>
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
  // Returns the keys that may prove a name, newest first, and creates one if there is none. After
  // `warren login`, or if release 0.1.0 made a key for each address of the server, there are
  // several until mark_accepted() records the right one.
  [[nodiscard]] std::vector<std::string> keys_for(const std::string& name) const;
  void mark_accepted(const std::string& name, const std::string& key) const;

  [[nodiscard]] std::string new_key_for(const std::string& name) const;
  // A key is pending from just before it is sent with a proof until the server's answer is known.
  // If that answer is lost, keys_for() offers it beside the others.
  [[nodiscard]] std::optional<std::string> pending_key_for(const std::string& name) const;
  void set_pending_key(const std::string& name, const std::string& key) const;
  void drop_pending_key(const std::string& name) const;
  // Files a key that the server has just accepted.
  void add_key(const std::string& name, const std::string& key) const;

 private:
  [[nodiscard]] std::vector<std::filesystem::path> key_files(const std::string& name) const;
  [[nodiscard]] std::filesystem::path accepted_file(const std::string& name) const;
  [[nodiscard]] std::filesystem::path pending_file(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> filed_keys_for(const std::string& name) const;

  Destination destination_;
  ServerIdentity server_;
};

}  // namespace warren::client
