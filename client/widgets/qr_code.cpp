#include "widgets/qr_code.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#ifdef WARREN_HAS_QRENCODE
#include <qrencode.h>
#endif

namespace warren::client {

// A screen has no smudges, so the lowest error correction is enough, and makes the smallest code.
std::optional<QrCode> QrCode::of([[maybe_unused]] const std::string& text) {
#ifdef WARREN_HAS_QRENCODE
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> encoded(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
  if (encoded) {
    QrCode code;
    code.width_ = encoded->width;
    const auto width = static_cast<std::size_t>(code.width_);
    for (const unsigned char square : std::span(encoded->data, width * width))
      code.squares_.push_back((square & 1U) != 0);
    return code;
  }
#endif
  return std::nullopt;
}

// The width is odd, so this leaves one square above the code and two below it.
draw::Size QrCode::min_size() const { return {width_ + 4, (width_ + 3) / 2}; }

std::vector<std::string> QrCode::lines(draw::Size room) const {
  constexpr int full_margin = 4;
  constexpr std::array blocks{" ", "\u2584", "\u2580", "\u2588"};
  const int left = std::min(full_margin, (room.columns - width_) / 2);
  const int top = std::min(full_margin, (2 * room.rows - width_) / 2);
  std::vector<std::string> lines;
  for (int y = -top; y < width_ + top; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -left; x < width_ + left; ++x)
      line += blocks.at((is_dark(x, y) ? 2 : 0) + (is_dark(x, y + 1) ? 1 : 0));
  }
  return lines;
}

bool QrCode::is_dark(int x, int y) const {
  return x >= 0 && x < width_ && y >= 0 && y < width_ &&
         squares_[static_cast<std::size_t>(y) * width_ + x];
}

QrCell without_seams(const std::string& block) {
  if (block == "\u2588") return {" ", true};
  if (block == "\u2580") return {"\u2584", true};
  if (block == "\u2584") return {"\u2580", true};
  return {block, false};
}

}  // namespace warren::client
