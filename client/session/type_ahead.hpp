// The queue of commands that have been typed but not yet played. Only a few are sent ahead, so that
// on a bad connection the rest can still be withdrawn.
#pragma once

#include <deque>
#include <string>

#include "session/player_session.hpp"

namespace warren::client {

// False for a command that the server carries out at once, whoever is to move.
[[nodiscard]] bool waits_for_a_move(const v1::Command& command);

class TypeAhead {
 public:
  explicit TypeAhead(PlayerSession& session) : session_(session) {}

  // Queues or sends a command. Returns the reason if it was rejected, or else an empty string.
  [[nodiscard]] std::string add(v1::Command command);
  // Call this after PlayerSession::receive() has handled the message.
  void receive(const v1::ServerMessage& message);
  // Drops the unsent commands, and asks the server to drop those that it has queued.
  void withdraw();

  [[nodiscard]] bool is_idle() const { return held_.empty() && session_.unanswered().empty(); }
  // Counts the commands that wait for the hero's move, here or at the server. A journey that has
  // been sent is not counted.
  [[nodiscard]] std::size_t queued_count() const;
  // Returns the journey in progress, or null. A journey's command is answered only when it ends.
  [[nodiscard]] const v1::Journey* journey() const;

 private:
  // A hero in a plight has no move to wait for, so the server answers each command at once.
  [[nodiscard]] bool is_in_a_plight() const;
  [[nodiscard]] std::size_t sent_count() const;
  void send_some();

  PlayerSession& session_;
  std::deque<v1::Command> held_;
};

}  // namespace warren::client
