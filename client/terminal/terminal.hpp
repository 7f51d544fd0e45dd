// The one place that knows ncurses. The terminal is restored when this is destroyed, and while the
// program is suspended.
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

// It throws unless standard input and output are a terminal that can be drawn on.
void expect_terminal();

class Terminal {
 public:
  explicit Terminal(const Preferences& preferences);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // Empty, and of the window's size as it is now.
  [[nodiscard]] draw::Canvas blank() const;
  void show(draw::Canvas canvas);
  void invalidate() { shown_.reset(); }

  // Without it, text can be selected as usual.
  void capture_mouse(bool takes);
  static void ring_bell();
  // Terminals that do not allow it ignore it.
  void copy(const std::string& text) const;

  // Until a key, a signal or news on another descriptor may have come, or the time is up.
  void wait(int other, std::chrono::milliseconds longest);
  // It does not wait. A signal to end the program, or a hang-up, is read as keys::interrupt.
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
