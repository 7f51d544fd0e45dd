// Editing of one line of text, shared by every prompt that asks for text.
#pragma once

#include <string>

#include "config/keys.hpp"
#include "core/text.hpp"

namespace warren::client {

struct LineRules {
  int max_columns = 0;
  bool is_suggestion = false;  // The line holds a suggestion, which typing replaces.
  std::size_t max_bytes = max_name_bytes;
};

// Applies a key to `line`, and returns whether it was an editing key. Pasted text is inserted as if
// typed, with spaces for its line breaks.
[[nodiscard]] bool edit_line(std::string& line, const Keystroke& key, LineRules rules);

}  // namespace warren::client
