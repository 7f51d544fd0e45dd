// One connection's side of the conversation: a player, a watcher, or a caller of the echo server.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "support/load/load_stats.hpp"
#include "support/load/move_choosers.hpp"
#include "support/load/tls_client.hpp"

namespace warren::load {

class VirtualClient {
 public:
  virtual ~VirtualClient() = default;

  // On a new line.
  virtual void greet() = 0;
  // It throws at anything that a server under no limit should not have said.
  virtual void hear(std::string_view payload, LoadStats& tally) = 0;
  // A move has fallen due. It waits for the answers to those before it, and that wait counts.
  virtual void move(Clock::time_point due, LoadStats& tally);

  // It has been let in.
  [[nodiscard]] bool has_arrived() const { return has_arrived_; }
  [[nodiscard]] std::size_t moves_owed() const { return owed_.size(); }
  // Its hero waits for a friend, and so may its command.
  [[nodiscard]] virtual bool is_held_up() const { return false; }
  // Pings, if it has said nothing since the last call.
  void keep_alive();
  void hang_up();

  std::optional<TlsClient> line;

 protected:
  void say(const google::protobuf::MessageLite& message);
  virtual void send_move() {}
  // Takes the oldest move off what is owed, and gives when it was due.
  Clock::time_point settle_move();

  void note_arrival() { has_arrived_ = true; }
  void forget_moves() { owed_.clear(); }

 private:
  std::vector<Clock::time_point> owed_;
  bool has_arrived_ = false;
  bool has_spoken_ = false;
};

// A player whose hero has ended starts another.
[[nodiscard]] std::unique_ptr<VirtualClient> make_player(std::string name, std::string world,
                                                         PlayStyle wits, unsigned number);
[[nodiscard]] std::unique_ptr<VirtualClient> make_watcher(std::string player);
[[nodiscard]] std::unique_ptr<VirtualClient> make_echo_caller();

}  // namespace warren::load
