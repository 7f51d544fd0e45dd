#include "support/load/load_generator.hpp"

#include <array>
#include <thread>

#include <openssl/ssl.h>
#include <sys/epoll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"

namespace warren::load {
namespace {

using namespace std::chrono_literals;

constexpr Clock::duration heartbeat = 5s;
// Waking for each message would cost more than handling it. The sleep is included in every measured
// wait.
constexpr auto shortest_poll_interval = 200us;

}  // namespace

// The generator does not check certificates, since it talks only to a server that the test started.
LoadGenerator::LoadGenerator(const std::vector<std::string>& ports, Transport kind)
    : ports_(ports),
      transport_(kind),
      tls_(SSL_CTX_new(TLS_client_method()), SSL_CTX_free),
      poller_(epoll_create1(EPOLL_CLOEXEC)) {
  raise_open_file_limit();
  // X25519 is OpenSSL's own first choice. A system may prefer a group that takes several times as
  // long.
  ensure(SSL_CTX_set1_groups_list(tls_.get(), "X25519") == 1, "OpenSSL lacks X25519");
}

LoadGenerator::LoadGenerator(const std::string& port, Transport kind)
    : LoadGenerator(std::vector{port}, kind) {}

LoadGenerator::~LoadGenerator() { close(poller_); }

LoadGenerator& LoadGenerator::add_players(const std::string& name, int count, int in_a_party,
                                          PlayStyle style) {
  for (int number = 0; number < count; ++number) {
    add(make_player(name + std::to_string(number),
                    name + std::to_string(number - number % in_a_party), style, number));
  }
  return *this;
}

LoadGenerator& LoadGenerator::add(std::unique_ptr<VirtualClient> client) {
  order_.push_back(clients_.size());
  std::swap(order_.back(), order_[shuffler_() % order_.size()]);
  clients_.push_back(std::move(client));
  return *this;
}

void LoadGenerator::connect_all(std::size_t at_once) {
  const Clock::time_point deadline = Clock::now() + 5min;
  LoadStats unused;
  std::vector<VirtualClient*> connecting;
  for (auto next = clients_.begin(); next != clients_.end() || !connecting.empty();) {
    for (; next != clients_.end() && connecting.size() < at_once; ++next) {
      if ((*next)->connection) continue;
      connect(next - clients_.begin());
      connecting.push_back(next->get());
    }
    poll_sockets(Clock::now() + 10ms, unused);
    std::erase_if(connecting, [](const VirtualClient* one) { return one->is_admitted(); });
    ensure(Clock::now() < deadline, "the clients were not all let in");
  }
}

LoadStats LoadGenerator::play(double moves_a_second_each, Seconds time,
                              const std::function<bool()>& is_over) {
  LoadStats stats;
  const Clock::time_point start = Clock::now();
  const auto after = [&](Seconds wait) {
    return start + std::chrono::round<Clock::duration>(std::min(wait, time));
  };
  const Clock::time_point end = after(time);
  const double rate = moves_a_second_each * static_cast<double>(clients_.size());
  const Seconds interval = rate > 0 ? Seconds(1 / rate) : time;
  double moves = 1;
  for (Clock::time_point due = after(interval); Clock::now() < end && !(is_over && is_over());) {
    poll_sockets(std::min(due, Clock::now() + 10ms), stats);
    for (const auto now = Clock::now(); due <= now && due < end; due = after(++moves * interval))
      clients_[order_[moves_due_++ % order_.size()]]->move(due, stats);
  }
  for (const Clock::time_point deadline = Clock::now() + 10s; const auto& client : clients_) {
    const auto pending = [&] {
      return client->is_waiting_for_party() ? 0 : client->pending_moves();
    };
    while (pending() > 0 && Clock::now() < deadline) poll_sockets(Clock::now() + 10ms, stats);
    stats.lost += static_cast<std::int64_t>(pending());
  }
  return stats;
}

void LoadGenerator::hang_up(std::size_t count) {
  for (count = std::min(count, clients_.size()); count > 0; --count)
    clients_[hang_ups_++ % clients_.size()]->hang_up();
}

void LoadGenerator::move_to_next_ports() {
  hang_up();
  std::ranges::rotate(ports_, ports_.begin() + 1);
}

void LoadGenerator::connect(std::size_t number) {
  VirtualClient& client = *clients_[number];
  const auto port = static_cast<std::uint16_t>(std::stoi(ports_[number % ports_.size()]));
  epoll_event interest{EPOLLIN, {.ptr = &client}};
  epoll_ctl(poller_, EPOLL_CTL_ADD, client.connection.emplace(port, tls_, transport_).descriptor(),
            &interest);
  client.on_connected();
}

// Waits until a socket is readable or `until` is reached, and handles whatever has arrived.
void LoadGenerator::poll_sockets(Clock::time_point until, LoadStats& stats) {
  keep_alive();
  std::this_thread::sleep_until(next_poll_);
  const auto wait = std::max<std::chrono::nanoseconds>(until - Clock::now(), 0ns);
  const timespec timeout{.tv_sec = 0, .tv_nsec = wait.count()};
  std::array<epoll_event, 256> events;
  // The C library has a function for this call only from glibc 2.35, and conda-forge's is older.
  const auto count = static_cast<int>(
      syscall(SYS_epoll_pwait2, poller_, events.data(), events.size(), &timeout, nullptr, 0));
  if (count < std::ssize(events)) next_poll_ = Clock::now() + shortest_poll_interval;
  for (int index = 0; index < count; ++index) {
    VirtualClient& client = *static_cast<VirtualClient*>(events.at(index).data.ptr);
    const std::int64_t updates = stats.updates;
    const bool is_open = client.connection->read([&](std::string_view payload) {
      stats.bytes += std::ssize(payload) + (payload.size() < 128 ? 1 : 2);
      client.on_frame(payload, stats);
    });
    ensure(is_open, "the server closed a connection");
    if (stats.updates > updates) ++stats.reads_with_updates;
  }
}

// Gives each client one chance to ping in every heartbeat interval, spread evenly.
void LoadGenerator::keep_alive() {
  const Clock::time_point now = Clock::now();
  next_heartbeat_ = std::max(next_heartbeat_, now - heartbeat);
  for (; next_heartbeat_ < now; next_heartbeat_ += heartbeat / std::ssize(clients_))
    clients_[kept_alive_++ % clients_.size()]->keep_alive();
}

}  // namespace warren::load
