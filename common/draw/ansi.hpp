// Turns a canvas into the escape sequences that draw it on an xterm-like terminal.
#pragma once

#include <optional>
#include <string>

#include "draw/canvas.hpp"
#include "draw/theme.hpp"

namespace warren::draw {

class AnsiPainter {
 public:
  explicit AnsiPainter(Theme theme) : theme_(theme) {}

  // Returns the output that changes the last canvas painted into this one, which must be the same
  // size. The output is empty if nothing has changed.
  [[nodiscard]] std::string paint(Canvas canvas);
  // Returns the output that leaves the terminal ready for a shell, with the picture still showing.
  [[nodiscard]] std::string finish() const;

 private:
  [[nodiscard]] std::string codes_for(Style style) const;

  Theme theme_;
  std::optional<Canvas> shown_;
};

}  // namespace warren::draw
