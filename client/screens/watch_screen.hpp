// Watching somebody else's hero.
#pragma once

#include <string>

#include "hands/hands.hpp"
#include "screens/animation.hpp"
#include "screens/screen.hpp"
#include "screens/view_copy.hpp"

namespace warren {

class WatchScreen : public Screen {
 public:
  WatchScreen(Sender& sender, Profile& profile, ToWatch start);

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;

  [[nodiscard]] bool is_animated() const override { return animation_.is_running(); }
  void frame_passed() override { animation_.advance(); }

 private:
  void leave(bool to_lobby);
  void watch(const std::string& player);
  void choose_from(const v1::GameList& list);
  [[nodiscard]] std::string prompt() const;

  Sender& sender_;
  std::string player_;  // Empty while looking for anybody.
  std::string first_world_;
  bool from_lobby_;
  bool has_watched_ = from_lobby_;
  bool wants_next_ = false;
  bool must_ask_again_ = false;
  ViewCopy copy_;
  std::string aside_;
  Desk desk_;
  Hands hands_{desk_};
  Animation animation_;
};

}  // namespace warren
