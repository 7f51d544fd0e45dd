// What a player can press, click or paste, and the names that keys go by.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/canvas.hpp"

namespace warren::client {

struct Click {
  enum class Button : std::uint8_t { left, right, wheel_up, wheel_down };
  Button button = Button::left;
  Point cell;
  draw::ClickTarget spot;  // What was drawn there.
};

struct Keystroke {
  std::string text;                  // One character, which may be a control character.
  std::optional<Direction> pointer;  // Of an arrow, or a number pad key that points.
  std::string name;                  // Of any other key that its text does not tell: "F1", "Alt-p".
  std::optional<Click> click;
  std::string pasted;

  [[nodiscard]] bool is_digit() const {
    return text.size() == 1 && text[0] >= '0' && text[0] <= '9';
  }
  // Of a click with the left or right button on the map.
  [[nodiscard]] std::optional<Point> clicked_square() const;
};

namespace keys {
inline constexpr std::string_view interrupt = "\x03";  // Also stands for a signal to end.
inline constexpr std::string_view tab = "\t";
inline constexpr std::string_view enter = "\n";
inline constexpr std::string_view control_u = "\x15";
inline constexpr std::string_view escape = "\x1b";
inline constexpr std::string_view backspace = "\x7f";
}  // namespace keys

// "a", "Ctrl-G", "Tab", "Up", "Shift-Up", "F1". Empty for a click or a paste.
[[nodiscard]] std::string name_of(const Keystroke& key);
[[nodiscard]] std::string name_of(Direction pointer);

// All the names that are longer than a character, of keys that can be bound.
[[nodiscard]] std::vector<std::string> key_names();

}  // namespace warren::client
