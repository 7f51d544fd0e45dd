// The lobby: a stack of pages, and the name that some of them need.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "lobby/lobby_pages.hpp"
#include "widgets/screen.hpp"

namespace warren {

class LobbyScreen : public Screen {
 public:
  LobbyScreen(Sender& sender, Profile& profile, ToLobby start);

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override { foyer_.sender.ask_for_games(); }
  void draw(Canvas& canvas) const override;
  [[nodiscard]] bool frees_mouse() const override { return pages_.back()->frees_mouse(); }

 private:
  enum class Signing : std::uint8_t {
    out,
    asked,
    in,  // But the list of games is from before that.
    listed,
  };

  void follow(Reply reply);
  [[nodiscard]] Reply with_name(std::function<Reply()> then);
  [[nodiscard]] Reply ask_name();
  void sign_in(const std::string& name);
  void take_refusal(const v1::Refusal& refusal);
  void go_on_with_name();

  Foyer foyer_;
  std::vector<std::shared_ptr<Prompt>> pages_;
  std::shared_ptr<Prompt> name_page_;  // Over them all, while it is open.
  std::function<Reply()> waiting_for_name_;
  Signing signing_ = Signing::out;
  std::string problem_;
};

}  // namespace warren
