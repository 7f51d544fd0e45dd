#include "screens/line_editing.hpp"

#include "core/text.hpp"

namespace warren {

bool edit_line(std::string& line, const Keystroke& key, LineRules rules) {
  if (key.text == keys::control_u) {
    line.clear();
    return true;
  }
  if (key.text == keys::backspace) {
    if (!line.empty()) line.resize(line.size() - glyphs_of(line).back().text.size());
    return true;
  }
  if (key.text.empty() || printable(key.text) != key.text) return false;
  if (rules.is_fresh) line.clear();
  const std::string longer = line + key.text;
  const int columns = columns_of(longer);
  if (columns > 0 && columns <= rules.most_columns && longer.size() <= max_name_bytes)
    line = longer;
  return true;
}

}  // namespace warren
