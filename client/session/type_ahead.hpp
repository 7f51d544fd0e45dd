// Commands that have been typed and not yet played. Only a few are sent ahead, so that on a bad
// link the rest can still be taken back.
#pragma once

#include <deque>
#include <string>

#include "session/player_session.hpp"

namespace warren::client {

class TypeAhead {
 public:
  explicit TypeAhead(PlayerSession& session) : session_(session) {}

  // Why it was not taken. Empty if it was.
  [[nodiscard]] std::string add(v1::Command command);
  // After the seating has had it.
  void receive(const v1::ServerMessage& message);
  // Takes back all that can be.
  void withdraw();

  [[nodiscard]] bool is_idle() const { return held_.empty() && session_.unanswered().empty(); }
  // Those that wait for the hero's move, here or at the server, but for a journey.
  [[nodiscard]] std::size_t waiting() const;
  // A journey's command is answered only when it ends. Null if there is none.
  [[nodiscard]] const v1::Journey* journey() const;

 private:
  [[nodiscard]] std::size_t sent() const;
  void send_some();

  PlayerSession& session_;
  std::deque<v1::Command> held_;
};

}  // namespace warren::client
