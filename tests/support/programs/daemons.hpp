// Debian's own servers, on loopback with temporary data. None is ever run as root.
#pragma once

#include <optional>
#include <string>

#include "support/programs/process.hpp"

namespace warren {

// For a program that cannot pick one itself. It is below those that the kernel deals out, and no
// other call in any running test gives the same.
[[nodiscard]] std::string free_port();
[[nodiscard]] bool is_listening(const std::string& port);

// The whole response, or nothing if there is no server.
[[nodiscard]] std::string http_get(const std::string& port, const std::string& path);

// A file of the project's deploy folder, with some words replaced wherever they stand.
[[nodiscard]] std::string deploy_file(const std::string& name,
                                      const std::map<std::string, std::string>& replacements = {});

// For root, it gives all that is in the home to nobody, and makes the command run as nobody.
[[nodiscard]] Arguments unprivileged(const TempHome& home, Arguments command);
[[nodiscard]] uid_t unprivileged_user();
[[nodiscard]] gid_t unprivileged_group();

class Postgres {
 public:
  Postgres();
  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;
  ~Postgres() { crash(); }

  [[nodiscard]] std::string url() const {
    return "postgresql://warren@127.0.0.1:" + port_ + "/postgres";
  }
  void start();
  // With no checkpoint, so that its next start is a recovery.
  void crash();

 private:
  TempHome home_;
  std::string port_ = free_port();
  std::optional<Process> process_;
};

}  // namespace warren
