#include "draw/list_layout.hpp"

#include <algorithm>
#include <iterator>

#include "core/text.hpp"

namespace warren::draw {
namespace {

// Wraps an entry. Its first line keeps its spaces as they are, since they may line up a table.
std::vector<std::string> lines_of(const ListEntry& entry, int width) {
  const int text_width = std::max(2, width - entry.indent);
  if (columns_of(entry.text) <= text_width) return {entry.text};
  const std::string text = printable(entry.text);
  const std::size_t space = text.rfind(' ', fit_to_columns(text, text_width).size());
  if (space == std::string::npos) return wrap(text, text_width);
  std::vector<std::string> lines = wrap(text.substr(space), text_width);
  lines.insert(lines.begin(), text.substr(0, space));
  return lines;
}

// Fills one column after another. An entry is split only if it is taller than a whole column.
ListLayout flow(const std::vector<ListEntry>& entries, Size area, int columns) {
  const int width = area.columns / columns;
  ListLayout layout{.columns = columns};
  int column = 0;
  int row = 0;
  for (int index = 0; index < std::ssize(entries); ++index) {
    std::vector<std::string> lines = lines_of(entries[index], width);
    const std::size_t text_lines = lines.size();
    std::ranges::move(wrap(entries[index].detail, std::max(2, width - entries[index].indent)),
                      std::back_inserter(lines));
    if (entries[index].offset > 0 && row > 0) --row;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const bool is_first = line == 0;
      if (row > 0 && row + (is_first ? std::ssize(lines) : 1) > area.rows) {
        ++column;
        row = 0;
      }
      layout.lines.push_back({index,
                              is_first,
                              std::move(lines[line]),
                              column / columns,
                              {column % columns * width + entries[index].offset, row++},
                              line >= text_lines});
      layout.rows = std::max(layout.rows, row);
    }
  }
  layout.pages = column / columns + 1;
  return layout;
}

}  // namespace

ListLayout lay_out_list(const std::vector<ListEntry>& entries, Size area, int max_columns) {
  ListLayout paged = flow(entries, area, 1);
  for (int columns = 2; paged.pages > 1 && columns <= max_columns; ++columns) {
    // Find the least height that holds every entry, so that the columns come out even.
    for (int rows = static_cast<int>(entries.size()) / columns; rows <= area.rows; ++rows) {
      ListLayout layout = flow(entries, {area.columns, rows}, columns);
      if (layout.pages == 1 && layout.rows <= area.rows) return layout;
    }
  }
  return paged;
}

}  // namespace warren::draw
