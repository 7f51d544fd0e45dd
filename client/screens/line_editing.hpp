// Typing a line of text, wherever one is asked for.
#pragma once

#include <string>

#include "screens/keys.hpp"

namespace warren {

struct LineRules {
  int most_columns = 0;
  bool is_fresh = false;  // The line was only offered, so typing replaces it.
};

// Whether the key was one that edits.
[[nodiscard]] bool edit_line(std::string& line, const Keystroke& key, LineRules rules);

}  // namespace warren
