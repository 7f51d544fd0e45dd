// Helpers that run Debian's own servers, such as PostgreSQL, on loopback with temporary data. No
// server is ever run as root.
#pragma once

#include <optional>
#include <string>

#include "support/programs/process.hpp"

namespace warren {

// Returns a free port, for a program that cannot pick one itself. The port is below the kernel's
// ephemeral range, and no other call in any running test returns the same port.
[[nodiscard]] std::string free_port();
[[nodiscard]] bool is_listening(const std::string& port);

// Returns the whole response, or "" if there is no server.
[[nodiscard]] std::string http_get(const std::string& port, const std::string& path);

// Returns the text of a file in deploy/, with every occurrence of some words replaced.
[[nodiscard]] std::string deploy_file(const std::string& name,
                                      const std::map<std::string, std::string>& replacements = {});

// If the tests run as root, gives everything in `home` to the user nobody, and returns the command
// wrapped to run as nobody. Otherwise returns the command unchanged.
[[nodiscard]] Arguments unprivileged(const TempHome& home, Arguments command);
[[nodiscard]] uid_t unprivileged_user();
[[nodiscard]] gid_t unprivileged_group();

class Postgres {
 public:
  // Tests do not wait for the disk, since a crash of PostgreSQL alone loses nothing without that.
  enum class Commits : std::uint8_t { unsynced, synced };

  explicit Postgres(Commits commits = Commits::unsynced);
  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;
  ~Postgres() { crash(); }

  [[nodiscard]] std::string url() const {
    return "postgresql://warren@127.0.0.1:" + port_ + "/postgres";
  }
  void start();
  // Stops the server with no checkpoint, so that its next start is a recovery.
  void crash();
  // User and kernel time, summed over the server's processes that are still running.
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;

 private:
  Commits commits_;
  TempHome home_;
  std::string port_ = free_port();
  std::optional<Process> process_;
};

}  // namespace warren
