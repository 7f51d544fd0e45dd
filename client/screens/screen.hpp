// A screen turns keys into messages, and messages into cells. It knows no terminal or socket.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "draw/canvas.hpp"
#include "screens/keys.hpp"
#include "screens/sender.hpp"

namespace warren {

// What a player asks to play.
struct Choice {
  std::string name;
  std::string world;
  std::string role;
  std::string seed;
};

struct ToLobby {
  Choice choice;
  std::string problem;
};
struct ToPlay {
  Choice choice;
  bool from_lobby = false;
};
struct ToWatch {
  std::string player;  // Empty for anybody.
  std::string world;   // Where to look first.
};
struct Quit {
  std::string farewell;
};
using Next = std::variant<ToLobby, ToPlay, ToWatch, Quit>;

class Screen {
 public:
  virtual ~Screen() = default;

  // When it opens with a connection, and after each reconnection.
  virtual void connected() = 0;
  virtual void receive(const v1::ServerMessage& message) = 0;
  virtual void press(const Keystroke& key) = 0;
  virtual void second_passed() = 0;
  virtual void draw(Canvas& canvas) const = 0;

  // Set once this screen is done.
  [[nodiscard]] const std::optional<Next>& next() const { return next_; }

 protected:
  void go(Next next) { next_ = std::move(next); }

 private:
  std::optional<Next> next_;
};

}  // namespace warren
