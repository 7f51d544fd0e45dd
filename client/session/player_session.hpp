// A player's hold on their hero, across connections: signing in, asking to play, and sending each
// command until it is answered.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "session/navigation.hpp"
#include "session/server_port.hpp"
#include "session/view_copy.hpp"

namespace warren::client {

// As the error that ends the program: a UsageError if the request itself was the mistake.
[[noreturn]] void throw_refusal(const v1::Refusal& refusal);

class PlayerSession {
 public:
  PlayerSession(ServerPort& sender, PlayOptions choice)
      : sender_(sender), choice_(std::move(choice)) {}

  // As for a Screen.
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void on_second();

  void ask_for_new_hero();
  // Those that the server turns out never to have had are not sent again.
  void withdraw_on_return() { is_withdrawing_ = true; }
  // False if it cannot be sent now. Unless it names an update as seen, that is the latest.
  [[nodiscard]] bool send(v1::Command command);

  [[nodiscard]] bool is_seated() const { return is_seated_ && sender_.is_connected(); }
  [[nodiscard]] const v1::Charter& charter() const { return charter_; }
  [[nodiscard]] const ViewCopy& copy() const { return copy_; }
  [[nodiscard]] const std::map<std::uint64_t, v1::ClientMessage>& unanswered() const {
    return unanswered_;
  }
  [[nodiscard]] bool is_withdrawing() const { return is_withdrawing_; }
  [[nodiscard]] bool may_go_on() const { return may_go_on_; }
  // What the server says is holding play up, and will pass. Usually empty.
  [[nodiscard]] const std::string& pause_reason() const { return pause_reason_; }
  // Set once the server has refused the seat for good.
  [[nodiscard]] const std::optional<v1::Refusal>& refusal() const { return refusal_; }

 private:
  void ask_to_play();
  void on_playing(const v1::Playing& playing);
  void on_refusal(const v1::Refusal& refusal);

  ServerPort& sender_;
  PlayOptions choice_;
  std::string ticket_;
  bool is_seated_ = false;  // On this connection, and with its keyframe.
  v1::Charter charter_;
  ViewCopy copy_;
  std::uint64_t next_command_ = 1;
  std::map<std::uint64_t, v1::ClientMessage> unanswered_;
  bool may_go_on_ = false;
  std::string pause_reason_;
  bool is_withdrawing_ = false;
  bool is_asking_ = true;
  bool must_ask_again_ = false;
  std::optional<v1::Refusal> refusal_;
};

}  // namespace warren::client
