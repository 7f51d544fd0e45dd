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
  draw::ClickTarget spot;  // What was drawn in the clicked cell.
};

struct Keystroke {
  std::string text;  // One character, which may be a control character.
  // Set for an arrow key, or a number pad key that has a direction.
  std::optional<Direction> arrow;
  std::string name;  // Set for keys that text and arrow cannot describe: "F1", "Alt-p".
  std::optional<Click> click;
  std::string pasted;

  [[nodiscard]] bool is_digit() const {
    return text.size() == 1 && text[0] >= '0' && text[0] <= '9';
  }
  // Returns the map square of a left or right click; nothing for any other input.
  [[nodiscard]] std::optional<Point> clicked_square() const;
  // Returns the index of what a left or right click was on, if it is of this kind.
  [[nodiscard]] std::optional<int> clicked(draw::ClickTarget::Kind kind) const;
};

namespace keys {
inline constexpr std::string_view interrupt = "\x03";  // Also sent for a signal to quit.
inline constexpr std::string_view tab = "\t";
inline constexpr std::string_view enter = "\n";
inline constexpr std::string_view control_u = "\x15";
inline constexpr std::string_view escape = "\x1b";
inline constexpr std::string_view backspace = "\x7f";
}  // namespace keys

// Returns a name such as "a", "Ctrl-G", "Tab", "Shift-Up" or "F1"; empty for a click or a paste.
[[nodiscard]] std::string name_of(const Keystroke& key);
[[nodiscard]] std::string name_of(Direction arrow);

// Returns the name of every bindable key that is not a single printable character.
[[nodiscard]] std::vector<std::string> key_names();

}  // namespace warren::client
