// The screen for watching somebody else's hero: live, rewound, or from a recording.
#pragma once

#include <string>

#include "config/watch_keys.hpp"
#include "input/input_controller.hpp"
#include "overlays/animation.hpp"
#include "overlays/notices.hpp"
#include "session/view_copy.hpp"
#include "watching/playback.hpp"
#include "watching/watch_session.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

class WatchScreen : public Screen {
 public:
  WatchScreen(ServerLink& server, Profile& profile, ToWatch start);

  void on_connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void on_second() override;
  void draw(draw::Canvas& canvas) const override;
  [[nodiscard]] bool is_animated() const override {
    return animation_.is_running() || playback_.is_playing();
  }
  void on_frame() override;

  // The id of the recording being shown; empty while nothing is shown.
  [[nodiscard]] const std::string& recording() const { return playback_.recording(); }
  [[nodiscard]] const ViewCopy& shown() const { return shown_; }

 private:
  void start_replay();
  void on_live_message(const v1::ServerMessage& message);
  void on_refusal(const v1::Refusal& refusal);
  void on_refusal_of_member(const v1::Refusal& refusal);
  void on_not_a_member(const std::optional<v1::Refusal>& refusal);
  void show(const v1::Update& update);
  void show_past(const v1::Update& update);
  void return_to_now();
  void handle_result(PromptResult result);
  void leave(bool to_lobby);

  // watch_controls.cpp
  [[nodiscard]] PromptResult run_control(WatchControl control);
  [[nodiscard]] PromptResult change_game(WatchControl control);
  [[nodiscard]] PromptResult move_in_time(WatchControl control);
  void go_to_turn(std::int64_t turn);
  void go_to_level(bool is_forward);
  [[nodiscard]] PromptResult milestones_page();
  [[nodiscard]] PromptResult summary_page();
  [[nodiscard]] PromptResult ask_name();

  // watch_drawing.cpp
  [[nodiscard]] std::string waiting_notice() const;
  [[nodiscard]] std::string live_prompt() const;
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::string hint() const;

  [[nodiscard]] bool is_at_end() const {
    return !watch_session_ && shown_.number() >= playback_.index().last();
  }

  ServerLink& server_;
  ToWatch start_;
  std::optional<WatchSession> watch_session_;  // Empty for a replay.
  ViewCopy live_;
  ViewCopy shown_;
  bool is_rewound_ = false;  // Always true in a replay.
  bool is_signed_in_ = false;
  bool must_sign_in_again_ = false;
  Playback playback_;
  v1::Summary summary_;
  std::string note_;
  int seconds_ = 0;
  UiContext ui_;
  InputController input_{ui_};
  NoticeOverlay notices_{ui_};
  Animation animation_;
};

}  // namespace warren::client
