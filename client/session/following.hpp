// Whom the hero follows. The server forgets that when a connection closes, so this asks again.
#pragma once

#include <string>

#include "session/player_session.hpp"

namespace warren::client {

class Following {
 public:
  explicit Following(PlayerSession& session) : session_(session) {}

  // Call this after PlayerSession::receive() has handled the message.
  void receive(const v1::ServerMessage& message);
  // Asks the server to stop. This holds even while there is no connection.
  void stop();

  // Empty if the hero follows nobody.
  [[nodiscard]] const std::string& leader() const { return leader_; }
  [[nodiscard]] bool is_paused() const { return !leader_.empty() && is_paused_; }
  // True while the server chooses the hero's moves.
  [[nodiscard]] bool is_active() const { return !leader_.empty() && !is_paused_; }

 private:
  void on_playing(const v1::Playing& playing);
  void resume();

  PlayerSession& session_;
  std::string ticket_;
  std::string leader_;
  bool is_paused_ = false;
  bool must_resume_ = false;
};

}  // namespace warren::client
