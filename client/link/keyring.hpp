// What the client remembers about one server: its pinned key, and the keys to our names there.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "link/link.hpp"

namespace warren {

class Keyring {
 public:
  // It lives under $XDG_STATE_HOME/warren.
  explicit Keyring(const Destination& destination);

  // Pins a server at first contact, and throws if its key has changed since.
  void check(const Peer& peer) const;
  [[nodiscard]] std::optional<std::string> pin() const;
  void replace_pin(const std::string& fingerprint) const;

  // Made at random the first time that it is asked for.
  [[nodiscard]] std::string key_for(const std::string& name) const;

 private:
  Address address_;
  std::filesystem::path folder_;
};

}  // namespace warren
