// The only code that uses ncurses. The terminal is restored when the Terminal is destroyed, and
// while the program is suspended.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "config/preferences.hpp"
#include "draw/canvas.hpp"
#include "terminal/key_decoder.hpp"
#include "terminal/signals.hpp"

struct screen;

namespace warren::client {

// Throws unless standard input and output are a terminal that can be drawn on.
void expect_terminal();

class Terminal {
 public:
  explicit Terminal(const Preferences& preferences);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // Returns an empty canvas of the window's current size.
  [[nodiscard]] draw::Canvas blank() const;
  void show(draw::Canvas canvas);
  void invalidate() { shown_.reset(); }

  // While the mouse is not captured, the user can select text as usual.
  void capture_mouse(bool captures);
  static void ring_bell();
  // Copies text to the clipboard. Terminals that do not allow this ignore the request.
  void copy(const std::string& text) const;

  // Waits until a key, a signal or data on `other_descriptor` may have arrived, or for `max_wait`.
  void wait(int other_descriptor, std::chrono::milliseconds max_wait);
  // Returns the keys that have arrived, without blocking. A signal to end the program, or a
  // hang-up, is returned as keys::interrupt.
  [[nodiscard]] std::vector<Keystroke> read_keys();

 private:
  using Clock = std::chrono::steady_clock;

  void enter();
  void leave();
  void use_theme();
  void show_row(const draw::Canvas& canvas, int row) const;

  const Preferences& preferences_;
  ::screen* screen_ = nullptr;
  std::optional<Signals> signals_;
  bool supports_ansi_ = false;
  bool has_unicode_ = false;
  bool has_colour_ = false;
  bool has_mouse_ = false;
  bool is_capturing_mouse_ = false;
  std::optional<draw::Theme> theme_;
  std::optional<draw::Canvas> shown_;
  KeyDecoder decoder_;
  Clock::time_point last_byte_at_;
};

}  // namespace warren::client
