// Watching somebody else's hero.
#pragma once

#include <optional>
#include <string>

#include "screens/pages.hpp"
#include "screens/screen.hpp"
#include "screens/view_copy.hpp"

namespace warren {

class WatchScreen : public Screen {
 public:
  WatchScreen(Sender& sender, ToWatch start)
      : sender_(sender), player_(std::move(start.player)), first_world_(std::move(start.world)) {}

  void connected() override;
  void receive(const v1::ServerMessage& message) override;
  void press(const Keystroke& key) override;
  void second_passed() override;
  void draw(Canvas& canvas) const override;

 private:
  void watch(const std::string& player);
  void choose_from(const v1::GameList& list);
  [[nodiscard]] std::string prompt() const;

  Sender& sender_;
  std::string player_;  // Empty while looking for anybody.
  std::string first_world_;
  bool has_watched_ = false;
  bool wants_next_ = false;
  bool must_ask_again_ = false;
  ViewCopy copy_;
  std::string aside_;
  std::optional<Page> page_;
};

}  // namespace warren
