// A list with column headings, which a page can show and a command can print.
#pragma once

#include <string>

#include "widgets/menu.hpp"

namespace warren::client {

struct Table {
  std::string heading;
  Rows rows;
  std::string if_empty;  // Shown in place of the heading and the rows, if there are no rows.
};

// Pads the text to `columns`, or cuts it short with "..".
[[nodiscard]] std::string table_cell(const std::string& text, int columns);

// Returns the table as printable lines, with no line break after the last.
[[nodiscard]] std::string to_text(const Table& table);

}  // namespace warren::client
