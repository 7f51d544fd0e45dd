// What the client remembers about one server: its pinned key, and the keys to our names there. A
// gateway stores neither: its secret proves the server, and its keys follow from who the visitor
// is.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "link/link.hpp"

namespace warren {

[[nodiscard]] std::string random_key();

class Keyring {
 public:
  // It lives under $XDG_STATE_HOME/warren.
  explicit Keyring(const Destination& destination);

  // Pins a server at first contact, and throws if its key has changed since, or is not the one
  // that the destination names.
  void check(const Peer& peer) const;
  [[nodiscard]] std::optional<std::string> pin() const;
  void replace_pin(const std::string& fingerprint) const;

  [[nodiscard]] std::string new_key_for(const std::string& name) const;
  // Made the first time that it is asked for.
  [[nodiscard]] std::string key_for(const std::string& name) const;
  [[nodiscard]] bool has_key_for(const std::string& name) const;
  void replace_key(const std::string& name, const std::string& key) const;

 private:
  [[nodiscard]] std::filesystem::path key_file(const std::string& name) const;

  Destination destination_;
  std::filesystem::path folder_;
};

}  // namespace warren
