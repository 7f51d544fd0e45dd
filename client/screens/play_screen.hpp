// Playing a hero.
#pragma once

#include <optional>
#include <string>

#include "screens/pages.hpp"
#include "screens/prompts.hpp"
#include "screens/screen.hpp"
#include "screens/seating.hpp"

namespace warren {

class PlayScreen : public Screen {
 public:
  PlayScreen(Sender& sender, ToPlay start)
      : sender_(sender), start_(std::move(start)), seating_(sender, start_.choice) {}

  void connected() override { seating_.connected(); }
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;

 private:
  [[nodiscard]] const ViewCopy& copy() const { return seating_.copy(); }
  void take_refusal();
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
  Seating seating_;
  bool may_rejoin_ = false;
  bool shows_ending_ = false;
  std::shared_ptr<Prompt> asking_;
  std::string aside_;
  std::optional<Page> page_;
  std::optional<int> seconds_leaving_;
};

}  // namespace warren
