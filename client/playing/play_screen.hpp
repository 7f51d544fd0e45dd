// The screen on which a player plays their hero.
#pragma once

#include <optional>
#include <string>

#include "actions/auto_pickup.hpp"
#include "draw/ability_bar.hpp"
#include "input/input_controller.hpp"
#include "overlays/animation.hpp"
#include "overlays/notices.hpp"
#include "playing/ending_page.hpp"
#include "session/following.hpp"
#include "session/player_session.hpp"
#include "session/type_ahead.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

class PlayScreen : public Screen {
 public:
  PlayScreen(ServerLink& server, Profile& profile, ToPlay start);

  void on_connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& input) override;
  void on_second() override;
  void draw(draw::Canvas& canvas) const override;

  [[nodiscard]] bool is_animated() const override { return animation_.is_running(); }
  void on_frame() override { animation_.advance(); }
  [[nodiscard]] bool frees_mouse() const override { return input_.frees_mouse(); }

 private:
  struct Leaving {
    std::optional<Navigation> next;  // Nothing means quitting.
    int seconds = 0;
  };

  [[nodiscard]] const ViewCopy& copy() const { return session_.copy(); }
  void on_refusal();
  void on_update(const v1::Update& update);
  void on_answer(const v1::Answer& answer);
  [[nodiscard]] bool is_founded_for_friends() const;
  void run_auto_pickup();
  void handle_ending_key(const Keystroke& key);
  void handle_game_key(const Keystroke& key);
  void handle_result(PromptResult result);
  void send(v1::Command command);
  [[nodiscard]] PromptResult role_menu();
  [[nodiscard]] PromptResult confirm_try();
  void play_again(const std::string& role);
  [[nodiscard]] ToLobby to_lobby(LobbyPage page = {}) const;
  void leave(std::optional<Navigation> next);
  void leave_to_watch(ToWatch next);
  void finish_leaving();
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] draw::BarKeys bar_keys() const;
  [[nodiscard]] std::string hint() const;
  [[nodiscard]] std::string connection_status() const;

  ToPlay start_;
  PlayerSession session_;
  UiContext ui_;
  InputController input_{ui_};
  NoticeOverlay notices_{ui_};
  TypeAhead type_ahead_{session_};
  Following following_{session_};
  GameReport report_{ui_.server};
  EndingPage ending_{ui_, report_};
  AutoPickup auto_pickup_;
  Animation animation_;
  bool has_view_ = false;
  bool has_finished_ = false;
  bool has_asked_for_report_ = false;
  bool may_rejoin_ = false;
  std::string note_;
  Standing last_standing_ = Standing::to_move;
  std::string recording_;
  std::optional<Leaving> leaving_;
};

}  // namespace warren::client
