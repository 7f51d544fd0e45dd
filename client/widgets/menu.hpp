// A list to read, search or choose from, by letter, arrows or mouse.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "widgets/key_hints.hpp"
#include "widgets/prompt.hpp"

namespace warren::client {

inline constexpr const char* loading_text = "Asking the server...";
// The columns that a page has for a row's text.
inline constexpr int page_columns = map_width - 2;

// A second thing to do with a row, by a key that is pressed while the row is selected.
struct RowShortcut {
  char key = 0;
  std::function<PromptResult()> run;
};

struct Row {
  std::string text;
  std::function<PromptResult()> choose;  // Null for a row that cannot be chosen.
  char key = 0;
  draw::Style style;
  std::optional<draw::Cell> glyph;
  std::string detail;  // Shown under the text.
  int offset = 0;      // If this is set, the row is drawn beside the one before, this far right.
  RowShortcut shortcut;
};
using Rows = std::vector<Row>;

struct Menu {
  enum class Shape : std::uint8_t {
    page,  // Covers the screen. The first choice starts out selected.
    // Drawn over the map. Nothing is selected at first, so that a stray Enter chooses nothing.
    popup,
  };
  enum class Typing : std::uint8_t { nothing, search, count };

  std::string title;
  // Builds the rows from the text typed so far. It is called for every key and every redraw, so the
  // rows stay current.
  std::function<Rows(const std::string&)> rows;
  Shape shape = Shape::page;
  Typing typing = Typing::nothing;
  std::string footer;
  // If set, this sees each key first. It returns nothing to leave the key to the menu.
  std::function<std::optional<PromptResult>(const Keystroke&)> on_key;
  bool starts_at_end = false;
  bool frees_mouse = false;
  KeyHints keys;         // If there are any, they are shown in place of the footer.
  int first_choice = 0;  // Which of a page's choices starts out selected.
  int top_row = 2;       // The screen row on which a page's list starts.
};

[[nodiscard]] PromptResult open_menu(Menu menu);
// Opens a popup whose rows never change.
[[nodiscard]] PromptResult open_popup(std::string title, Rows rows);

// Returns the key for the row at `index`: a to z, and 0 (no key) after that.
[[nodiscard]] inline char letter_for(std::size_t index) {
  return index < 26 ? static_cast<char>('a' + index) : '\0';
}

// Appends text, wrapped over as many rows as it needs. A line break in it starts a new row.
void add_text(Rows& rows, const std::string& text, draw::Style style = {});

// Appends a row whose text is padded to `name_columns`, with a description beside it that takes as
// many rows as it needs.
void add_described_row(Rows& rows, Row row, int name_columns, const std::string& about);

// Makes a row's glyph of what a server has sent.
[[nodiscard]] draw::Cell glyph_of(const std::string& glyph, v1::Colour colour);

// Whether every word of `search` occurs in `text`, ignoring case.
[[nodiscard]] bool matches(const std::string& text, const std::string& search);

}  // namespace warren::client
