#include "config/keys.hpp"

#include <fmt/core.h>

namespace warren::client {

std::optional<Point> Keystroke::clicked_square() const {
  const std::optional<int> index = clicked(draw::ClickTarget::Kind::square);
  return index ? std::optional(point_at(*index)) : std::nullopt;
}

std::optional<int> Keystroke::clicked(draw::ClickTarget::Kind kind) const {
  if (!click || click->spot.kind != kind || click->button > Click::Button::right)
    return std::nullopt;
  return click->spot.index;
}

std::string name_of(const Keystroke& key) {
  if (!key.name.empty()) return key.name;
  if (key.arrow) return name_of(*key.arrow);
  if (key.text == keys::tab) return "Tab";
  if (key.text == keys::enter) return "Enter";
  if (key.text == keys::escape) return "Escape";
  if (key.text == keys::backspace) return "Backspace";
  if (key.text == " ") return "Space";
  const bool is_control = key.text.size() == 1 && static_cast<unsigned char>(key.text[0]) < ' ';
  return is_control ? fmt::format("Ctrl-{:c}", key.text[0] + '@') : key.text;
}

// The diagonals are named after the labels on the number pad.
std::string name_of(Direction arrow) {
  constexpr std::array names{"Up", "PageUp", "Right", "PageDown", "Down", "End", "Left", "Home"};
  return names.at(static_cast<std::size_t>(arrow));
}

std::vector<std::string> key_names() {
  std::vector<std::string> names{"Tab",   "Shift-Tab", "Enter",  "Backspace",
                                 "Space", "Centre",    "Insert", "Delete"};
  for (const Direction way : all_directions) {
    names.push_back(name_of(way));
    names.push_back("Shift-" + name_of(way));
  }
  for (int number = 1; number <= 12; ++number) names.push_back(fmt::format("F{}", number));
  // The other control keys end or suspend the program, or are the same bytes as Tab and Enter.
  for (const char letter : std::string_view("ABDEFGKLNOPQRSTUVWXY"))
    names.push_back(fmt::format("Ctrl-{}", letter));
  for (char letter = 'a'; letter <= 'z'; ++letter) names.push_back(fmt::format("Alt-{}", letter));
  return names;
}

}  // namespace warren::client
