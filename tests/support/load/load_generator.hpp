// The load generator: many visitors of one server on loopback, run by one thread.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "support/load/virtual_clients.hpp"

namespace warren::load {

using Seconds = std::chrono::duration<double>;

class LoadGenerator {
 public:
  explicit LoadGenerator(const std::string& port);
  LoadGenerator(const LoadGenerator&) = delete;
  LoadGenerator& operator=(const LoadGenerator&) = delete;
  ~LoadGenerator();

  // They are named NAME0, NAME1 and so on, and each world is named after its first player.
  LoadGenerator& add_players(const std::string& name, int count, int in_a_party = 1,
                             PlayStyle wits = PlayStyle::walker);
  LoadGenerator& add(std::unique_ptr<VirtualClient> visitor);

  // Connects all who are not, so many at a time. It throws if they are not in within five minutes.
  void gather(std::size_t at_once = 64);
  // Moves fall due at even intervals, whatever has been answered. It ends after the time or when
  // told to, and what is not answered ten seconds later is lost, unless it waits for a friend.
  LoadStats play(double moves_a_second_each, Seconds time,
                 const std::function<bool()>& is_over = {});
  // So many of them, in turn.
  void hang_up(std::size_t count = SIZE_MAX);

 private:
  void connect(VirtualClient& visitor);
  void listen(Clock::time_point until, LoadStats& tally);
  void keep_alive();

  std::uint16_t port_;
  transport::TlsContext tls_;
  int poller_;
  std::vector<std::unique_ptr<VirtualClient>> visitors_;
  std::size_t moves_due_ = 0;
  std::size_t hang_ups_ = 0;
  std::size_t kept_alive_ = 0;
  Clock::time_point next_heartbeat_ = Clock::now();
  Clock::time_point next_poll_;
};

}  // namespace warren::load
