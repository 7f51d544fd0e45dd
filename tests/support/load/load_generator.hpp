// The load generator: many virtual clients of one server on loopback, run by one thread.
#pragma once

#include <chrono>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "support/load/virtual_clients.hpp"

namespace warren::load {

using Seconds = std::chrono::duration<double>;

class LoadGenerator {
 public:
  explicit LoadGenerator(const std::string& port, Transport kind = Transport::game_port);
  // The clients are dealt out to the servers at these ports in turn.
  explicit LoadGenerator(const std::vector<std::string>& ports,
                         Transport kind = Transport::game_port);
  LoadGenerator(const LoadGenerator&) = delete;
  LoadGenerator& operator=(const LoadGenerator&) = delete;
  ~LoadGenerator();

  // Adds players named NAME0, NAME1 and so on. Each world is named after its first player.
  LoadGenerator& add_players(const std::string& name, int count, int in_a_party = 1,
                             PlayStyle style = PlayStyle::walker);
  LoadGenerator& add(std::unique_ptr<VirtualClient> client);

  // Connects every client that is not connected, `at_once` at a time. Throws if they have not all
  // been admitted within five minutes.
  void connect_all(std::size_t at_once = 64);
  // Plays until `time` has passed or `is_over` returns true. Moves fall due at even intervals,
  // whether or not earlier ones have been answered. A move that is still unanswered ten seconds
  // after the end counts as lost, unless its hero is waiting for a friend.
  LoadStats play(double moves_a_second_each, Seconds time,
                 const std::function<bool()>& is_over = {});
  // Disconnects `count` clients. Each call goes on from where the previous call stopped.
  void hang_up(std::size_t count = SIZE_MAX);
  // Disconnects every client, and gives each the next of the ports.
  void move_to_next_ports();

 private:
  void connect(std::size_t number);
  void poll_sockets(Clock::time_point until, LoadStats& stats);
  void keep_alive();

  std::vector<std::string> ports_;
  Transport transport_;
  transport::TlsContext tls_;
  int poller_;
  std::vector<std::unique_ptr<VirtualClient>> clients_;
  // The order in which the clients' moves fall due. It is shuffled, or the moves of a party would
  // arrive together and share their writes.
  std::vector<std::size_t> order_;
  std::minstd_rand shuffler_;
  std::size_t moves_due_ = 0;
  std::size_t hang_ups_ = 0;
  std::size_t kept_alive_ = 0;
  Clock::time_point next_heartbeat_ = Clock::now();
  Clock::time_point next_poll_;
};

}  // namespace warren::load
