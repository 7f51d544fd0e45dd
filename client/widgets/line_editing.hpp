// Typing a line of text, wherever one is asked for.
#pragma once

#include <string>

#include "config/keys.hpp"
#include "core/text.hpp"

namespace warren::client {

struct LineRules {
  int most_columns = 0;
  bool is_fresh = false;  // The line was only offered, so typing replaces it.
  std::size_t most_bytes = max_name_bytes;
};

// Whether the key was one that edits. A paste is typed, with spaces for its line breaks.
[[nodiscard]] bool edit_line(std::string& line, const Keystroke& key, LineRules rules);

}  // namespace warren::client
