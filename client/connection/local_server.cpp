#include "connection/local_server.hpp"

#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <netdb.h>
#include <sys/file.h>
#include <unistd.h>

#include "connection/known_servers.hpp"
#include "connection/own_server.hpp"
#include "connection/server_process.hpp"
#include "connection/socket_connection.hpp"
#include "core/files.hpp"
#include "transport/page_ports.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;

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

std::optional<transport::PeerCertificate> peer_at(const Address& address) {
  if (!is_listening(address)) return std::nullopt;
  try {
    return probe(address);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

// Returns `listen` if it is free. Otherwise the port used last time is preferred to a new one, so
// that invites go on working, and browsers keep their names, which they store by address.
Address free_address(const Address& listen, const std::optional<Address>& last) {
  if (!is_listening(connect_address_for(listen))) return listen;
  const Address again{listen.host, last ? last->port : listen.port};
  return is_listening(connect_address_for(again)) ? Address{listen.host, 0} : again;
}

ServerFlags flags_for_free_ports(const Address& listen, LanAccess access) {
  ServerFlags flags{.listen = free_address(listen, last_own_address()),
                    .is_lan = access == LanAccess::open};
  if (has_server_setting("http", "WARREN_HTTP")) return flags;
  flags.page = flags.listen.port == transport::usual_page_port
                   ? Address{.port = 0}
                   : free_address({.port = transport::usual_page_port},
                                  last_server_flags().value_or(ServerFlags{}).page);
  return flags;
}

// Clients take turns to start and stop the server, so that the log belongs to the server that this
// client starts, and so that no other client starts one in the middle of a restart.
class StartLock {
 public:
  StartLock() : file_(lock_file(), O_RDWR | O_CREAT) { ::flock(file_.descriptor(), LOCK_EX); }

 private:
  static std::filesystem::path lock_file() {
    make_private_folder(server_log_file().parent_path());
    return server_log_file().replace_filename("server.lock");
  }

  OpenFile file_;
};

std::optional<Destination> try_to_start(const ServerFlags& flags,
                                        std::chrono::steady_clock::time_point deadline) {
  const std::optional<Address> address = start_server_process(flags, deadline);
  if (!address) return std::nullopt;
  return remember_own_server(*address, probe(*address));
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

Destination ensure_local_server(const Address& listen, LanAccess access) {
  if (auto server = find_local_server(listen)) return *server;
  const StartLock lock;
  const auto deadline = std::chrono::steady_clock::now() + max_starting_time;
  for (int starts = 0; starts < max_starts && std::chrono::steady_clock::now() < deadline;
       ++starts) {
    std::this_thread::sleep_for(starts * 300ms);
    if (auto server = find_local_server(listen)) return *server;
    if (auto server = try_to_start(flags_for_free_ports(listen, access), deadline)) return *server;
  }
  throw std::runtime_error(fmt::format("the local server did not start. {} ends:\n  {}",
                                       server_log_file().string(), last_line_of_server_log()));
}

Destination find_local_server_again(const Address& listen, const Destination& last,
                                    LanAccess access) {
  const bool has_stalled = is_listening(last.address) && !peer_at(last.address);
  return has_stalled ? last : ensure_local_server(listen, access);
}

LanAccess local_lan_access() {
  const std::optional<ServerFlags> flags = last_server_flags();
  if (!flags || !is_server_process_running() || has_server_setting("lan", "WARREN_LAN"))
    return LanAccess::not_ours;
  return flags->is_lan ? LanAccess::open : LanAccess::closed;
}

Destination restart_local_server(LanAccess access, const std::function<void()>& while_stopping) {
  const StartLock lock;
  const std::optional<ServerFlags> before = last_server_flags();
  if (!before || !is_server_process_running())
    throw std::runtime_error("the server that `warren` started is not running now.");
  const auto deadline = [] { return std::chrono::steady_clock::now() + max_starting_time; };
  stop_server_process(deadline(), while_stopping);
  ServerFlags after = *before;
  after.is_lan = access == LanAccess::open;
  if (auto server = try_to_start(after, deadline())) return *server;

  const std::string reason = last_line_of_server_log();
  const bool is_back = try_to_start(*before, deadline()).has_value();
  throw std::runtime_error(fmt::format(
      "{}: {}", is_back ? "the server stays as it was" : "the server did not start", reason));
}

Destination default_destination() {
  const std::optional<Address> last = last_own_address();
  if (!last || *last == Address{}) return {};
  return local_server_at(*last).value_or(Destination{});
}

}  // namespace warren::client
