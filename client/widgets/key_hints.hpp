// A line that lists keys and what they do. A click on one of them stands for pressing it.
#pragma once

#include <string>
#include <vector>

#include "config/keys.hpp"

namespace warren::client {

struct KeyHint {
  std::string key;  // As name_of() spells it.
  std::string meaning;
};
using KeyHints = std::vector<KeyHint>;

// Draws "Enter: play, q: quit."
void draw_key_hints(draw::Canvas& canvas, Point at, const KeyHints& hints, draw::Style style);

// Returns the key that a click stands for, and any other input unchanged.
[[nodiscard]] Keystroke as_pressed(const Keystroke& input);

}  // namespace warren::client
