// Cells as the output that draws them on an xterm-like terminal.
#pragma once

#include <optional>
#include <string>

#include "draw/canvas.hpp"
#include "draw/theme.hpp"

namespace warren::draw {

class AnsiPainter {
 public:
  explicit AnsiPainter(Theme theme) : theme_(theme) {}

  // What turns the last canvas into this one, which is of the same size. It may be nothing.
  [[nodiscard]] std::string paint(Canvas canvas);
  // What leaves the terminal fit for a shell, with the picture still on it.
  [[nodiscard]] std::string finish() const;

 private:
  [[nodiscard]] std::string codes_for(Style style) const;

  Theme theme_;
  std::optional<Canvas> shown_;
};

}  // namespace warren::draw
