#include "screens/line_editing.hpp"

#include "core/text.hpp"

namespace warren {

bool edit_line(std::string& line, const Keystroke& key, LineRules rules) {
  if (key.text == keys::control_u) {
    line.clear();
    return true;
  }
  if (key.text == keys::backspace) {
    line = printable(line);  // What was offered may have come from the server.
    if (!line.empty()) line.resize(line.size() - glyphs_of(line).back().text.size());
    return true;
  }
  // Whether an accent or a joiner is printable depends on what it follows.
  const std::string longer = (rules.is_fresh ? "" : printable(line)) + key.text;
  if (key.text.empty() || printable(longer) != longer) return false;
  if (columns_of(longer) <= rules.most_columns && longer.size() <= max_name_bytes) line = longer;
  return true;
}

}  // namespace warren
