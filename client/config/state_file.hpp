// What the client remembers between runs: servers played on, hints shown and players muted. Keys to
// names are kept apart, in connection/keyring.hpp.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/invite.hpp"

namespace warren::client {

struct KnownServer {
  Destination destination;
  std::string name;  // The name that the player last signed in with on this server.
};

class ClientStateFile {
 public:
  // If there is no file, or it cannot be read or written, the state lasts only until the program
  // ends.
  explicit ClientStateFile(std::filesystem::path file = {});

  // Returns the known servers, most recently used first.
  [[nodiscard]] std::vector<KnownServer> servers() const;
  // Returns the name last used on a server, or empty if there is none. The server is matched by
  // fingerprint, or else by address.
  [[nodiscard]] std::string name_on(const Destination& destination) const;
  void remember(const KnownServer& server);
  void forget(const Destination& destination);

  [[nodiscard]] bool has_shown_hint(std::string_view hint) const;
  void mark_hint_shown(std::string_view hint);

  [[nodiscard]] bool is_muted(const std::string& name) const;
  void set_muted(const std::string& name, bool is_muted);

 private:
  void read();
  [[nodiscard]] bool has(const std::string& line) const;
  // Removes the lines that start with `prefix`, puts `line` first unless it is empty, and saves.
  void replace(const std::string& prefix, const std::string& line);

  std::filesystem::path file_;
  // Each line ends in a space, so that no whole line is a prefix of another.
  std::vector<std::string> lines_;
};

}  // namespace warren::client
