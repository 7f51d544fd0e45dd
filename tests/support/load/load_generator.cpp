#include "support/load/load_generator.hpp"

#include <array>
#include <thread>

#include <openssl/ssl.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "core/files.hpp"

namespace warren::load {
namespace {

using namespace std::chrono_literals;

constexpr Clock::duration heartbeat = 5s;
// Waking for each message would cost more than the message. The nap counts in every wait.
constexpr auto shortest_poll_interval = 200us;

}  // namespace

// It has no authorities to check a certificate against, since it talks only to its own server.
LoadGenerator::LoadGenerator(const std::string& port)
    : port_(static_cast<std::uint16_t>(std::stoi(port))),
      tls_(SSL_CTX_new(TLS_client_method()), SSL_CTX_free),
      poller_(epoll_create1(EPOLL_CLOEXEC)) {
  raise_open_file_limit();
  // OpenSSL's own first choice. A system may prefer one that takes several times as long.
  ensure(SSL_CTX_set1_groups_list(tls_.get(), "X25519") == 1, "OpenSSL lacks X25519");
}

LoadGenerator::~LoadGenerator() { close(poller_); }

LoadGenerator& LoadGenerator::add_players(const std::string& name, int count, int in_a_party,
                                          PlayStyle wits) {
  for (int number = 0; number < count; ++number) {
    add(make_player(name + std::to_string(number),
                    name + std::to_string(number - number % in_a_party), wits, number));
  }
  return *this;
}

LoadGenerator& LoadGenerator::add(std::unique_ptr<VirtualClient> visitor) {
  visitors_.push_back(std::move(visitor));
  return *this;
}

void LoadGenerator::gather(std::size_t at_once) {
  const Clock::time_point deadline = Clock::now() + 5min;
  LoadStats unused;
  std::vector<VirtualClient*> on_their_way;
  for (auto next = visitors_.begin(); next != visitors_.end() || !on_their_way.empty();) {
    for (; next != visitors_.end() && on_their_way.size() < at_once; ++next) {
      if (!(*next)->line) connect(*on_their_way.emplace_back(next->get()));
    }
    listen(Clock::now() + 10ms, unused);
    std::erase_if(on_their_way, [](const VirtualClient* one) { return one->has_arrived(); });
    ensure(Clock::now() < deadline, "a crowd was not let in");
  }
}

LoadStats LoadGenerator::play(double moves_a_second_each, Seconds time,
                              const std::function<bool()>& is_over) {
  LoadStats tally;
  const Clock::time_point start = Clock::now();
  const auto after = [&](Seconds wait) {
    return start + std::chrono::round<Clock::duration>(std::min(wait, time));
  };
  const Clock::time_point end = after(time);
  const double rate = moves_a_second_each * static_cast<double>(visitors_.size());
  const Seconds interval = rate > 0 ? Seconds(1 / rate) : time;
  double moves = 1;
  for (Clock::time_point due = after(interval); Clock::now() < end && !(is_over && is_over());) {
    listen(std::min(due, Clock::now() + 10ms), tally);
    for (const auto now = Clock::now(); due <= now && due < end; due = after(++moves * interval))
      visitors_[moves_due_++ % visitors_.size()]->move(due, tally);
  }
  for (const Clock::time_point deadline = Clock::now() + 10s; const auto& visitor : visitors_) {
    const auto owed = [&] { return visitor->is_held_up() ? 0 : visitor->moves_owed(); };
    while (owed() > 0 && Clock::now() < deadline) listen(Clock::now() + 10ms, tally);
    tally.lost += static_cast<std::int64_t>(owed());
  }
  return tally;
}

void LoadGenerator::hang_up(std::size_t count) {
  for (count = std::min(count, visitors_.size()); count > 0; --count)
    visitors_[hang_ups_++ % visitors_.size()]->hang_up();
}

void LoadGenerator::connect(VirtualClient& visitor) {
  epoll_event interest{EPOLLIN, {.ptr = &visitor}};
  epoll_ctl(poller_, EPOLL_CTL_ADD, visitor.line.emplace(port_, tls_).descriptor(), &interest);
  visitor.greet();
}

// Until something has come, at the latest.
void LoadGenerator::listen(Clock::time_point until, LoadStats& tally) {
  keep_alive();
  std::this_thread::sleep_until(next_poll_);
  const auto wait = std::max<std::chrono::nanoseconds>(until - Clock::now(), 0ns);
  const timespec patience{.tv_sec = 0, .tv_nsec = wait.count()};
  std::array<epoll_event, 256> events;
  const int count = epoll_pwait2(poller_, events.data(), events.size(), &patience, nullptr);
  if (count < std::ssize(events)) next_poll_ = Clock::now() + shortest_poll_interval;
  for (int index = 0; index < count; ++index) {
    VirtualClient& visitor = *static_cast<VirtualClient*>(events.at(index).data.ptr);
    const bool is_open = visitor.line->read([&](std::string_view payload) {
      tally.bytes += std::ssize(payload) + (payload.size() < 128 ? 1 : 2);
      visitor.hear(payload, tally);
    });
    ensure(is_open, "the server closed a connection");
  }
}

// Each has its turn once in a heartbeat.
void LoadGenerator::keep_alive() {
  const Clock::time_point now = Clock::now();
  next_heartbeat_ = std::max(next_heartbeat_, now - heartbeat);
  for (; next_heartbeat_ < now; next_heartbeat_ += heartbeat / std::ssize(visitors_))
    visitors_[kept_alive_++ % visitors_.size()]->keep_alive();
}

}  // namespace warren::load
