#include "connection/local_server.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <netdb.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "connection/known_servers.hpp"
#include "connection/own_server.hpp"
#include "connection/socket_connection.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr const char* idle_seconds = "5";
constexpr auto max_starting_time = 60s;
// Starting is retried, because a server that is stopping keeps its data folder locked for a moment,
// and another user may take the port first.
constexpr int max_starts = 4;

bool is_listening(const Address& address) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &found) != 0)
    return false;
  const int probe = ::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const bool is_open = probe >= 0 && ::connect(probe, found->ai_addr, found->ai_addrlen) == 0;
  if (probe >= 0) ::close(probe);
  freeaddrinfo(found);
  return is_open;
}

// Starts the server in a session of its own, so that no signal meant for the client reaches it.
pid_t start_server(const Address& listen, const fs::path& log) {
  const fs::path program = fs::read_symlink("/proc/self/exe").replace_filename("warren-server");
  std::vector<std::string> words{
      program, "serve", "--listen", to_string(listen), "--stop-when-idle", idle_seconds};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  make_private_folder(log.parent_path());
  const OpenFile output(log, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&files, output.descriptor(), stream);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t options;
  posix_spawnattr_init(&options);
  posix_spawnattr_setflags(&options, POSIX_SPAWN_SETSID);

  pid_t id = 0;
  const int error = posix_spawn(&id, program.c_str(), &files, &options, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&options);
  if (error == 0) return id;
  throw std::runtime_error(
      fmt::format("cannot start {}: {}. To play here, install it beside this program. To play "
                  "elsewhere, run `warren play ADDRESS`.",
                  program.string(), std::generic_category().message(error)));
}

std::string last_line_of(const fs::path& log) {
  std::string text = read_file(log).value_or("");
  text.erase(text.find_last_not_of('\n') + 1);
  return printable(text.substr(text.rfind('\n') + 1));
}

// Returns the address in the log's "listening on" line; nothing until that line is complete.
std::optional<Address> address_in(const fs::path& log) {
  constexpr std::string_view start = "\nlistening on ";
  const std::string text = '\n' + read_file(log).value_or("");
  const std::size_t line = text.find(start);
  const std::size_t end = line == std::string::npos ? line : text.find('\n', line + 1);
  if (end == std::string::npos) return std::nullopt;
  return connect_address_for(
      parse_address(text.substr(line + start.size(), end - line - start.size())));
}

// Waits for the server to log its address. Returns nothing if it exits or the deadline passes.
std::optional<Address> await_address(pid_t server, const fs::path& log,
                                     std::chrono::steady_clock::time_point deadline) {
  while (::waitpid(server, nullptr, WNOHANG) == 0 && std::chrono::steady_clock::now() < deadline) {
    if (auto address = address_in(log)) return address;
    std::this_thread::sleep_for(20ms);
  }
  return std::nullopt;
}

std::optional<transport::PeerCertificate> peer_at(const Address& address) {
  if (!is_listening(address)) return std::nullopt;
  try {
    return probe(address);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

// Returns `listen` if it is free. Otherwise the port used last time is preferred to a new one, so
// that invites go on working.
Address free_address(const Address& listen) {
  if (!is_listening(connect_address_for(listen))) return listen;
  const std::optional<Address> last = last_own_address();
  const Address again{listen.host, last ? last->port : listen.port};
  return is_listening(connect_address_for(again)) ? Address{listen.host, 0} : again;
}

}  // namespace

std::optional<Destination> local_server_at(const Address& listen) {
  const Address address = connect_address_for(listen);
  const std::optional<transport::PeerCertificate> peer = peer_at(address);
  if (!peer || !is_own_server(identity_of(*peer))) return std::nullopt;
  return remember_own_server(address, *peer);
}

std::optional<Destination> find_local_server(const Address& listen) {
  const std::optional<Address> last = last_own_address();
  if (last && *last != connect_address_for(listen)) {
    if (auto server = local_server_at(*last)) return server;
  }
  return local_server_at(listen);
}

Destination ensure_local_server(const Address& listen) {
  if (auto server = find_local_server(listen)) return *server;
  const fs::path folder = xdg_folder("XDG_STATE_HOME", ".local/state");
  const fs::path log = folder / "server.log";
  // Clients that start together take turns, so that the log belongs to the server that this client
  // starts.
  make_private_folder(folder);
  const OpenFile lock(folder / "server.lock", O_RDWR | O_CREAT);
  ::flock(lock.descriptor(), LOCK_EX);

  const auto deadline = std::chrono::steady_clock::now() + max_starting_time;
  for (int starts = 0; starts < max_starts && std::chrono::steady_clock::now() < deadline;
       ++starts) {
    std::this_thread::sleep_for(starts * 300ms);
    if (auto server = find_local_server(listen)) return *server;
    if (const auto address = await_address(start_server(free_address(listen), log), log, deadline))
      return remember_own_server(*address, probe(*address));
  }
  throw std::runtime_error(fmt::format("the local server did not start. {} ends:\n  {}",
                                       log.string(), last_line_of(log)));
}

Destination find_local_server_again(const Address& listen, const Destination& last) {
  const bool has_stalled = is_listening(last.address) && !peer_at(last.address);
  return has_stalled ? last : ensure_local_server(listen);
}

Destination default_destination() {
  const std::optional<Address> last = last_own_address();
  if (!last || *last == Address{}) return {};
  return local_server_at(*last).value_or(Destination{});
}

}  // namespace warren::client
