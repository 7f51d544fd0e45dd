// What the client remembers between runs, beside its keys: servers, hints given, and who is muted.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/invite.hpp"

namespace warren::client {

struct KnownServer {
  Destination destination;
  std::string name;  // The last that was signed in with there.
};

class LocalState {
 public:
  // With no file it remembers only until the program ends, as it does if the file cannot be used.
  explicit LocalState(std::filesystem::path file = {});

  // The latest first.
  [[nodiscard]] std::vector<KnownServer> servers() const;
  // By the server's fingerprint, or else by its address. Empty if there is none.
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
  // Takes out the lines with a start, and puts any new one first.
  void replace(const std::string& start, const std::string& line);

  std::filesystem::path file_;
  std::vector<std::string> lines_;  // Each ends in a space, so that none is the start of another.
};

}  // namespace warren::client
