#include "widgets/line_editing.hpp"

#include <algorithm>

namespace warren::client {
namespace {

void paste(std::string& line, std::string text, LineRules rules) {
  std::ranges::replace_if(
      text, [](char byte) { return byte == '\r' || byte == '\n' || byte == '\t'; }, ' ');
  text.erase(text.find_last_not_of(' ') + 1);
  for (const Glyph& glyph : glyphs_of(text)) {
    if (edit_line(line, {glyph.text}, rules)) rules.is_suggestion = false;
  }
}

}  // namespace

bool edit_line(std::string& line, const Keystroke& key, LineRules rules) {
  if (!key.pasted.empty()) {
    paste(line, key.pasted, rules);
    return true;
  }
  if (key.text == keys::control_u) {
    line.clear();
    return true;
  }
  if (key.text == keys::backspace) {
    line = printable(line);  // A suggestion may have come from the server.
    if (!line.empty()) line.resize(line.size() - glyphs_of(line).back().text.size());
    return true;
  }
  // Whether an accent or a joiner is printable depends on what it follows.
  const std::string longer = (rules.is_suggestion ? "" : printable(line)) + key.text;
  if (key.text.empty() || printable(longer) != longer) return false;
  if (columns_of(longer) <= rules.max_columns && longer.size() <= rules.max_bytes) line = longer;
  return true;
}

}  // namespace warren::client
