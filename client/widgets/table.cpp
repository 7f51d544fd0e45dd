#include "widgets/table.hpp"

#include <fmt/ranges.h>

#include "core/text.hpp"

namespace warren::client {

std::string table_cell(const std::string& text, int columns) {
  if (columns <= 2 || columns_of(text) <= columns)
    return fit_to_columns(text, std::max(0, columns));
  return fit_to_columns(text, columns - 2) + "..";
}

std::string to_text(const Table& table) {
  if (table.rows.empty()) return printable(table.if_empty);
  std::vector<std::string> lines;
  if (!table.heading.empty()) lines.push_back(table.heading);
  for (const Row& row : table.rows) {
    lines.push_back(row.glyph ? row.glyph->text + ' ' + row.text : row.text);
    if (!row.detail.empty()) lines.push_back(row.detail);
  }
  for (std::string& line : lines) line = printable(line.erase(line.find_last_not_of(' ') + 1));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace warren::client
