// Draws a QR code in half blocks, so that each cell holds two of its squares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace warren::client {

class QrCode {
 public:
  // Returns nothing if the text is too long, or the program was built without libqrencode.
  [[nodiscard]] static std::optional<QrCode> of(const std::string& text);

  // The cells that the code takes with the narrowest margin at which it can be read.
  [[nodiscard]] draw::Size min_size() const;
  // Returns the lines to show as black on white. The margin is as wide as `room` allows, up to the
  // four squares that the standard asks for. `room` must be at least min_size().
  [[nodiscard]] std::vector<std::string> lines(draw::Size room) const;

 private:
  [[nodiscard]] bool is_dark(int x, int y) const;

  int width_ = 0;
  std::vector<bool> squares_;  // Row by row. True is dark.
};

struct QrCell {
  std::string text;
  bool is_reversed = false;
};

// In many fonts a block falls short of its cell's edge, and light seams through the dark squares
// can defeat a scanner. Returns how to show a cell of a code so that all of its dark is background.
[[nodiscard]] QrCell without_seams(const std::string& block);

}  // namespace warren::client
