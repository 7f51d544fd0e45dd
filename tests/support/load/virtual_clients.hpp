// The clients that a LoadGenerator runs: players, watchers, and callers of the echo server.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "support/load/client_socket.hpp"
#include "support/load/load_stats.hpp"
#include "support/load/move_choosers.hpp"

namespace warren::load {

class VirtualClient {
 public:
  virtual ~VirtualClient() = default;

  // Sends the first messages on a new connection.
  virtual void on_connected() = 0;
  // Throws on any message that a server would not send unless it had hit a limit or a bug.
  virtual void on_frame(std::string_view payload, LoadStats& stats) = 0;
  // Called when a move falls due. The move is sent once earlier moves have been answered, and that
  // delay counts in its wait.
  virtual void move(Clock::time_point due, LoadStats& stats);

  // True once the server has answered the client's first requests.
  [[nodiscard]] bool is_admitted() const { return is_admitted_; }
  [[nodiscard]] std::size_t pending_moves() const { return due_times_.size(); }
  // True while the hero waits for a friend, so that a command may rightly go unanswered.
  [[nodiscard]] virtual bool is_waiting_for_party() const { return false; }
  // Sends a ping, if the client has sent nothing since the last call.
  void keep_alive();
  void hang_up();

  std::optional<ClientSocket> connection;

 protected:
  void say(const google::protobuf::MessageLite& message);
  virtual void send_move() {}
  // Removes the oldest unanswered move, and returns when it was due.
  Clock::time_point pop_pending_move();

  void mark_admitted() { is_admitted_ = true; }
  void clear_pending_moves() { due_times_.clear(); }

 private:
  std::vector<Clock::time_point> due_times_;
  bool is_admitted_ = false;
  bool has_sent_ = false;
};

// The player starts a new hero whenever its hero's game ends, and asks again if the server is busy.
[[nodiscard]] std::unique_ptr<VirtualClient> make_player(std::string name, std::string world,
                                                         PlayStyle style, unsigned number);
[[nodiscard]] std::unique_ptr<VirtualClient> make_watcher(std::string player);
[[nodiscard]] std::unique_ptr<VirtualClient> make_echo_caller();

}  // namespace warren::load
