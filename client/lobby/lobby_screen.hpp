// The lobby: a stack of pages, and the name that some of them need.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "lobby/lobby_pages.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

class LobbyScreen : public Screen {
 public:
  LobbyScreen(ServerPort& sender, Profile& profile, ToLobby start);

  void on_connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void on_second() override { lobby_.sender.ask_for_games(); }
  void draw(draw::Canvas& canvas) const override;
  [[nodiscard]] bool frees_mouse() const override { return pages_.back()->frees_mouse(); }

 private:
  enum class SignInState : std::uint8_t {
    out,
    asked,
    in,  // But the list of games is from before that.
    listed,
  };

  void handle_result(PromptResult reply);
  [[nodiscard]] PromptResult with_name(std::function<PromptResult()> then);
  [[nodiscard]] PromptResult ask_name();
  void sign_in(const std::string& name);
  void on_refusal(const v1::Refusal& refusal);
  void resume_after_sign_in();

  LobbyContext lobby_;
  std::vector<std::shared_ptr<Prompt>> pages_;
  std::shared_ptr<Prompt> name_page_;  // Over them all, while it is open.
  std::function<PromptResult()> waiting_for_name_;
  SignInState signing_ = SignInState::out;
  std::string problem_;
};

}  // namespace warren::client
