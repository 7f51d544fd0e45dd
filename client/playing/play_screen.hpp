// Playing a hero.
#pragma once

#include <optional>
#include <string>

#include "input/input_controller.hpp"
#include "actions/auto_pickup.hpp"
#include "overlays/animation.hpp"
#include "overlays/notices.hpp"
#include "widgets/screen.hpp"
#include "session/player_session.hpp"
#include "session/type_ahead.hpp"

namespace warren {

class PlayScreen : public Screen {
 public:
  PlayScreen(Sender& sender, Profile& profile, ToPlay start);

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;

  [[nodiscard]] bool is_animated() const override { return animation_.is_running(); }
  void frame_passed() override { animation_.advance(); }
  [[nodiscard]] bool frees_mouse() const override { return hands_.frees_mouse(); }

 private:
  struct Leaving {
    bool to_lobby = false;
    int seconds = 0;
  };

  [[nodiscard]] const ViewCopy& copy() const { return seating_.copy(); }
  void take_refusal();
  void take_update(const v1::Update& update);
  void pick_up_finds();
  [[nodiscard]] bool takes_for_ending(const Keystroke& key);
  void press_when_present(const Keystroke& key);
  void follow(Reply reply);
  void send(v1::Command command);
  void leave(bool to_lobby);
  void finish_leaving();
  [[nodiscard]] bool is_following() const;
  [[nodiscard]] bool may_start_again() const;
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::string prompt_when_to_move() const;
  [[nodiscard]] std::string hint() const;
  [[nodiscard]] std::string trouble() const;

  ToPlay start_;
  Seating seating_;
  Desk desk_;
  Hands hands_{desk_};
  Notices notices_{desk_};
  TypeAhead type_ahead_{seating_};
  Pickups pickups_;
  Animation animation_;
  bool has_arrived_ = false;
  bool has_finished_ = false;
  bool may_rejoin_ = false;
  bool shows_ending_ = false;
  std::string aside_;
  std::string recording_;
  std::optional<Leaving> leaving_;
};

}  // namespace warren
