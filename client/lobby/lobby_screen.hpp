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
  void press(const Keystroke& input) override;
  void on_second() override;
  void draw(draw::Canvas& canvas) const override;
  [[nodiscard]] bool frees_mouse() const override { return top_page()->frees_mouse(); }

 private:
  enum class SignInState : std::uint8_t {
    signed_out,
    requested,
    signed_in,  // The list of games still dates from before the sign-in.
    ready,
  };

  [[nodiscard]] const std::shared_ptr<Prompt>& top_page() const {
    return sign_in_pages_.empty() ? pages_.back() : sign_in_pages_.back();
  }
  [[nodiscard]] bool may_see_games() const;
  void ask_for_games();
  [[nodiscard]] PromptResult open_first_page(const LobbyPage& page);
  void handle_result(PromptResult result);
  [[nodiscard]] PromptResult with_name(std::function<PromptResult()> then);
  [[nodiscard]] PromptResult ask_name();
  void sign_in(const std::string& name);
  void on_refusal(const v1::Refusal& refusal);
  void resume_after_sign_in();

  PendingRequests requests_;
  EventFeed events_{requests_};
  LobbyContext lobby_;
  LobbyPage first_page_;  // Opened once there is a connection.
  std::vector<std::shared_ptr<Prompt>> pages_;
  // The question for a name, and then any for its proof. These are shown in place of pages_.
  std::vector<std::shared_ptr<Prompt>> sign_in_pages_;
  std::function<PromptResult()> after_sign_in_;
  SignInState sign_in_state_ = SignInState::signed_out;
  std::string problem_;
};

}  // namespace warren::client
