// Watching somebody else's hero: live, rewound, or from a recording.
#pragma once

#include <string>

#include "config/watch_keys.hpp"
#include "input/input_controller.hpp"
#include "overlays/animation.hpp"
#include "overlays/notices.hpp"
#include "widgets/screen.hpp"
#include "session/view_copy.hpp"
#include "watching/playback.hpp"
#include "watching/watch_session.hpp"

namespace warren {

class WatchScreen : public Screen {
 public:
  WatchScreen(Sender& sender, Profile& profile, ToWatch start);

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;
  [[nodiscard]] bool is_animated() const override {
    return animation_.is_running() || playback_.is_playing();
  }
  void frame_passed() override;

  // Of what is on show. It is empty while that is nothing.
  [[nodiscard]] const std::string& recording() const { return playback_.recording(); }
  [[nodiscard]] const ViewCopy& shown() const { return shown_; }

 private:
  void start_replay();
  void take_live(const v1::ServerMessage& message);
  void take_refusal(const v1::Refusal& refusal);
  void show(const v1::Update& update);
  void show_past(const v1::Update& update);
  void return_to_now();
  void follow(Reply reply);
  void leave(bool to_lobby);

  // watch_controls.cpp
  [[nodiscard]] Reply obey(Control control);
  [[nodiscard]] Reply change_game(Control control);
  [[nodiscard]] Reply move_in_time(Control control);
  void go_to_turn(std::int64_t turn);
  void go_to_level(bool onwards);
  [[nodiscard]] Reply milestones_page();
  [[nodiscard]] Reply summary_page();
  [[nodiscard]] Reply ask_name();

  // watch_drawing.cpp
  [[nodiscard]] std::string waiting_notice() const;
  [[nodiscard]] std::string live_prompt() const;
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::string hint() const;

  [[nodiscard]] bool is_at_end() const {
    return !tuner_ && shown_.number() >= playback_.index().last();
  }

  Sender& sender_;
  ToWatch start_;
  std::optional<Tuner> tuner_;  // None for a replay.
  ViewCopy live_;
  ViewCopy shown_;
  bool is_rewound_ = false;  // Always, in a replay.
  Playback playback_;
  v1::Summary summary_;
  std::string aside_;
  int seconds_ = 0;
  Desk desk_;
  Hands hands_{desk_};
  Notices notices_{desk_};
  Animation animation_;
};

}  // namespace warren
