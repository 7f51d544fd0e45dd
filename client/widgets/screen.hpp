// A screen turns keys into messages, and messages into cells. It knows no terminal, socket or
// clock.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "config/preferences.hpp"
#include "config/state_file.hpp"
#include "draw/canvas.hpp"
#include "session/navigation.hpp"

namespace warren::client {

struct Profile {
  Preferences preferences;
  ClientStateFile state;
};

// What a screen asks the terminal to do, apart from drawing cells.
struct TerminalRequests {
  bool ring_bell = false;
  bool redraw = false;
  std::string to_copy;
};

class Screen {
 public:
  static constexpr std::chrono::milliseconds frame_time{25};

  virtual ~Screen() = default;

  // Called when the screen opens while connected, and after each reconnection.
  virtual void on_connected() = 0;
  virtual void receive(const v1::ServerMessage& message) = 0;
  virtual void press(const Keystroke& key) = 0;
  virtual void on_second() = 0;
  virtual void draw(draw::Canvas& canvas) const = 0;

  // on_frame() is called only while is_animated() is true.
  [[nodiscard]] virtual bool is_animated() const { return false; }
  virtual void on_frame() {}
  // True if the screen shows text that the player will want to select with the mouse.
  [[nodiscard]] virtual bool frees_mouse() const { return false; }
  [[nodiscard]] TerminalRequests take_terminal_requests() {
    return std::exchange(terminal_requests_, {});
  }

  // Set once this screen is done.
  [[nodiscard]] const std::optional<Navigation>& next() const { return next_; }

 protected:
  void navigate(Navigation next) { next_ = std::move(next); }
  TerminalRequests& terminal_requests() { return terminal_requests_; }

 private:
  std::optional<Navigation> next_;
  TerminalRequests terminal_requests_;
};

inline constexpr const char* reconnecting_notice = "Contact lost. Reconnecting...";

}  // namespace warren::client
