// The lobby screen: a stack of pages, and the sign-in that some of them need.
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
  LobbyScreen(ServerLink& server, Profile& profile, ToLobby start);

  void on_connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void on_second() override { lobby_.server.ask_for_games(); }
  void draw(draw::Canvas& canvas) const override;
  [[nodiscard]] bool frees_mouse() const override { return pages_.back()->frees_mouse(); }

 private:
  enum class SignInState : std::uint8_t {
    signed_out,
    requested,
    signed_in,  // The list of games still dates from before the sign-in.
    ready,
  };

  void handle_result(PromptResult result);
  [[nodiscard]] PromptResult with_name(std::function<PromptResult()> then);
  [[nodiscard]] PromptResult ask_name();
  void sign_in(const std::string& name);
  void on_refusal(const v1::Refusal& refusal);
  void resume_after_sign_in();

  LobbyContext lobby_;
  std::vector<std::shared_ptr<Prompt>> pages_;
  std::shared_ptr<Prompt> name_page_;  // Shown instead of pages_ while it is open.
  std::function<PromptResult()> after_sign_in_;
  SignInState sign_in_state_ = SignInState::signed_out;
  std::string problem_;
};

}  // namespace warren::client
