// A list to read, search or choose from, by letter, arrows or mouse.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "widgets/prompt.hpp"

namespace warren::client {

struct Row {
  std::string text;
  std::function<PromptResult()> choose;  // Null for one that is only read.
  char key = 0;
  draw::Style style;
  std::optional<draw::Cell> glyph;
};
using Rows = std::vector<Row>;

struct Menu {
  enum class Shape : std::uint8_t {
    page,   // Its first choice is selected from the start.
    popup,  // Over the map. Nothing is selected at first, so that a stray Enter chooses nothing.
  };
  enum class Typing : std::uint8_t { nothing, search, count };

  std::string title;
  // From what has been typed. They are made anew whenever they are needed, and so stay current.
  std::function<Rows(const std::string&)> rows;
  Shape shape = Shape::page;
  Typing typing = Typing::nothing;
  std::string footer;
  // It is offered each key first.
  std::function<std::optional<PromptResult>(const Keystroke&)> take_key;
  bool starts_at_end = false;
  bool frees_mouse = false;
};

[[nodiscard]] PromptResult open_menu(Menu menu);
// Of rows that do not change.
[[nodiscard]] PromptResult open_popup(std::string title, Rows rows);

// a to z, and then none.
[[nodiscard]] inline char letter_for(std::size_t index) {
  return index < 26 ? static_cast<char>('a' + index) : '\0';
}

// As many rows as it takes.
void add_text(Rows& rows, const std::string& text, draw::Style style = {});

// Whether each word of a search is in the text, whatever their case.
[[nodiscard]] bool matches(const std::string& text, const std::string& search);

}  // namespace warren::client
