// A player's session, which survives reconnections. It signs in, asks to play, and resends each
// command until the server answers it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "session/navigation.hpp"
#include "session/server_link.hpp"
#include "session/view_copy.hpp"

namespace warren::client {

class PlayerSession {
 public:
  PlayerSession(ServerLink& server, PlayOptions choice)
      : server_(server), choice_(std::move(choice)) {}

  // The owner forwards the Screen events of the same names (widgets/screen.hpp).
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void on_second();

  // An empty role means that of the last hero.
  void ask_for_new_hero(const std::string& role = "");
  // After the next reconnection, unanswered commands that never reached the server are dropped
  // instead of being resent.
  void withdraw_on_reconnect() { is_withdrawing_ = true; }
  // Returns false if the command cannot be sent now. If its `seen` field is unset, it is set to the
  // number of the latest update.
  [[nodiscard]] bool send(v1::Command command);

  [[nodiscard]] bool is_seated() const { return is_seated_ && server_.is_connected(); }
  [[nodiscard]] const v1::Charter& charter() const { return charter_; }
  [[nodiscard]] const ViewCopy& copy() const { return copy_; }
  [[nodiscard]] const std::map<std::uint64_t, v1::ClientMessage>& unanswered() const {
    return unanswered_;
  }
  [[nodiscard]] bool is_withdrawing() const { return is_withdrawing_; }
  // True if asking for a world by its name has made it, as a private one.
  [[nodiscard]] bool has_founded_private_world() const { return has_founded_private_world_; }
  [[nodiscard]] bool may_go_on() const { return may_go_on_; }
  // The server's explanation of a temporary pause in play. Usually empty.
  [[nodiscard]] const std::string& pause_reason() const { return pause_reason_; }
  // Set once the server has permanently refused to let this player play.
  [[nodiscard]] const std::optional<v1::Refusal>& refusal() const { return refusal_; }

 private:
  void on_signed_in();
  void on_event(const v1::Event& event);
  [[nodiscard]] bool is_private_if_new() const;
  void ask_to_play();
  void on_playing(const v1::Playing& playing);
  void on_refusal(const v1::Refusal& refusal);

  ServerLink& server_;
  PlayOptions choice_;
  std::string ticket_;
  bool is_seated_ = false;  // True once this connection has received its keyframe.
  v1::Charter charter_;
  ViewCopy copy_;
  std::uint64_t next_command_ = 1;
  std::map<std::uint64_t, v1::ClientMessage> unanswered_;
  bool has_founded_private_world_ = false;
  bool may_go_on_ = false;
  std::string pause_reason_;
  bool is_withdrawing_ = false;
  bool is_awaiting_reply_ = true;
  bool is_awaiting_event_ = false;
  bool must_retry_ = false;
  std::optional<v1::Refusal> refusal_;
};

}  // namespace warren::client
