#include "widgets/key_hints.hpp"

namespace warren::client {
namespace {

// Returns 0 for a key that is not one ASCII character.
int code_of_key(const std::string& name) {
  for (int code = 1; code < 128; ++code) {
    if (name_of(Keystroke{{static_cast<char>(code)}}) == name) return code;
  }
  return 0;
}

}  // namespace

void draw_key_hints(draw::Canvas& canvas, Point at, const KeyHints& hints, draw::Style style) {
  for (const KeyHint& hint : hints) {
    const Point end = canvas.write(at, hint.key + ": " + hint.meaning, style);
    if (const int code = code_of_key(hint.key); code != 0)
      canvas.set_click_target(at, end.x - at.x, {draw::ClickTarget::Kind::key, code});
    at = canvas.write(end, &hint == &hints.back() ? "." : ", ", style);
  }
}

Keystroke as_pressed(const Keystroke& input) {
  const std::optional<int> code = input.clicked(draw::ClickTarget::Kind::key);
  return code ? Keystroke{{static_cast<char>(*code)}} : input;
}

}  // namespace warren::client
