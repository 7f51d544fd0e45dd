// Playing a hero.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "screens/pages.hpp"
#include "screens/prompts.hpp"
#include "screens/screen.hpp"
#include "screens/view_copy.hpp"

namespace warren {

class PlayScreen : public Screen {
 public:
  PlayScreen(Sender& sender, ToPlay start) : sender_(sender), start_(std::move(start)) {}

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;

 private:
  void ask_to_play();
  void take_seat(const v1::Playing& playing);
  void take_refusal(const v1::Refusal& refusal);
  void press_when_finished(const Keystroke& key);
  void press_when_alive(const Keystroke& key);
  void follow(Reply reply);
  void send_order(const Order& order);
  void send_command(v1::Command command);
  void leave();
  void quit();
  [[nodiscard]] std::string journey_under_way() const;
  [[nodiscard]] std::string prompt() const;

  Sender& sender_;
  ToPlay start_;
  std::string ticket_;
  bool seated_ = false;  // On this connection.
  ViewCopy copy_;
  std::uint64_t next_command_ = 1;
  std::map<std::uint64_t, v1::ClientMessage> unanswered_;
  bool may_go_on_ = false;
  bool may_rejoin_ = false;
  bool shows_ending_ = false;
  std::shared_ptr<Prompt> asking_;
  std::string aside_;
  std::optional<Page> page_;
  std::optional<int> seconds_leaving_;
};

}  // namespace warren
