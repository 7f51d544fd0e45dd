// The one place that knows ncurses. The terminal is restored when this is destroyed.
#pragma once

#include <optional>

#include "draw/canvas.hpp"
#include "screens/keys.hpp"

struct screen;
struct _win_st;  // NOLINT(bugprone-reserved-identifier): the name is ncurses's.

namespace warren {

class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  [[nodiscard]] Size size() const;
  void show(const Canvas& canvas) const;

  // It does not wait. A signal to end the program is read as keys::interrupt.
  [[nodiscard]] std::optional<Keystroke> read_key() const;

 private:
  ::screen* screen_ = nullptr;
  _win_st* window_ = nullptr;
  bool has_colour_ = false;
  bool has_unicode_ = false;
};

}  // namespace warren
