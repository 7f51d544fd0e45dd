#include "support/programs/daemons.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <random>
#include <sstream>

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65'534;

fs::path postgres_programs() {
  return std::ranges::max(
             std::vector<fs::path>(fs::directory_iterator("/usr/lib/postgresql"), {})) /
         "bin";
}

// Reserves a port against all other running tests until this process ends. Returns false if the
// port is already reserved. The reservation is an abstract socket's name, which the kernel gives to
// one holder at a time.
bool claim(const std::string& port) {
  sockaddr_un name{.sun_family = AF_UNIX, .sun_path = {}};
  std::ranges::copy("warren-test-port-" + port, std::next(std::begin(name.sun_path)));
  const int holder = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  ensure(holder >= 0, "a port cannot be claimed without a socket");
  if (::bind(holder, reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0) return true;
  ::close(holder);
  return false;
}

}  // namespace

std::string free_port() {
  std::random_device device;
  while (true) {
    std::string port = std::to_string(20'000 + device() % 12'000);
    if (claim(port) && !is_listening(port)) return port;
  }
}

bool is_listening(const std::string& port) { return !RawClient(port, nullptr).is_closed(); }

std::string http_get(const std::string& port, const std::string& path) {
  RawClient client(port, nullptr);
  client.send_bytes(fmt::format("GET {} HTTP/1.0\r\n\r\n", path));
  return client.read_to_end();
}

std::string deploy_file(const std::string& name,
                        const std::map<std::string, std::string>& replacements) {
  std::string text = read_file(fs::path(WARREN_DEPLOY_DIR) / name).value();
  for (const auto& [old, with] : replacements) {
    ensure(text.find(old) != std::string::npos, "a file of deploy/ lacks what is to be replaced");
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
      text.replace(at, old.size(), with);
  }
  return text;
}

uid_t unprivileged_user() { return geteuid() == 0 ? nobody : geteuid(); }
gid_t unprivileged_group() { return geteuid() == 0 ? nobody : getegid(); }

Arguments unprivileged(const TempHome& home, Arguments command) {
  if (geteuid() != 0) return command;
  std::vector<fs::path> paths(fs::recursive_directory_iterator(home.path()), {});
  paths.push_back(home.path());
  for (const fs::path& path : paths)
    ensure(lchown(path.c_str(), nobody, nobody) == 0, "cannot give a file away");
  const std::string id = std::to_string(nobody);
  command.insert(command.begin(), {"/usr/bin/setpriv", "--reuid", id, "--regid", id,
                                   "--clear-groups", "--pdeathsig", "KILL"});
  return command;
}

Postgres::Postgres(Commits commits) : commits_(commits) {
  Process initdb(
      home_, unprivileged(home_, {postgres_programs() / "initdb", "--no-sync", "--auth=trust",
                                  "--username=warren", "--encoding=UTF8", home_.path() / "data"}));
  if (initdb.exit_code() != 0) throw std::runtime_error("no initdb: " + initdb.errors());
  start();
}

void Postgres::start() {
  process_.emplace(
      home_, unprivileged(home_, {postgres_programs() / "postgres", "-D", home_.path() / "data",
                                  "-h", "127.0.0.1", "-p", port_, "-k", "",
                                  commits_ == Commits::synced ? "--fsync=on" : "--fsync=off"}));
  const auto is_ready = [this] {
    return process_->errors().find("ready to accept") != std::string::npos;
  };
  eventually([&] { return is_ready() || process_->has_ended(); });
  if (!is_ready()) throw std::runtime_error("no PostgreSQL: " + process_->errors());
}

std::chrono::nanoseconds Postgres::cpu_time() const {
  if (!process_) return {};
  std::chrono::nanoseconds total = process_->cpu_time();
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status);
    char state = 0;
    pid_t parent = 0;
    std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent;
    std::int64_t nanoseconds = 0;
    if (parent == process_->id()) std::ifstream(entry.path() / "schedstat") >> nanoseconds;
    total += std::chrono::nanoseconds(nanoseconds);
  }
  return total;
}

void Postgres::crash() {
  if (!process_) return;
  process_->signal(SIGQUIT);
  process_->exit_code();
  process_.reset();
}

}  // namespace warren
