// Choosing a name and a world.
#pragma once

#include <string>

#include "screens/screen.hpp"

namespace warren {

class LobbyScreen : public Screen {
 public:
  LobbyScreen(Sender& sender, ToLobby start);

  void connected() override { sender_.ask_for_games(); }
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override { sender_.ask_for_games(); }
  void draw(Canvas& canvas) const override;

 private:
  void confirm();
  void edit(const Keystroke& key);
  void pick_world(int step);
  void pick_role(int step);
  [[nodiscard]] int role_index() const;

  Sender& sender_;
  Choice choice_;
  std::string problem_;
  bool editing_world_ = false;
  bool field_is_fresh_ = true;  // Typing replaces what was offered, rather than adding to it.
  v1::GameList list_;
};

}  // namespace warren
