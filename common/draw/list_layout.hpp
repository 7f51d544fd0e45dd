// Fits a list into an area without cutting any of it off: by wrapping, in columns, or on pages.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace warren::draw {

struct ListEntry {
  std::string text;
  int indent = 0;      // The columns before its text, which are left for a label.
  std::string detail;  // More text, which starts on a line of its own.
  int offset = 0;      // If this is set, the entry shares the row before it, this far to the right.
};

struct ListLine {
  int entry = 0;         // The index of the entry that this line belongs to.
  bool is_first = true;  // Whether the entry starts on this line.
  std::string text;
  int page = 0;
  Point at;  // Where the line's indent starts, relative to the corner of the area.
  bool is_detail = false;
};

struct ListLayout {
  std::vector<ListLine> lines;  // In the order of the entries.
  int columns = 1;
  int rows = 0;  // How many rows of the area the tallest column takes.
  int pages = 1;
};

// Uses the fewest columns that hold the whole list. If `max_columns` are not enough, uses one
// column and several pages.
[[nodiscard]] ListLayout lay_out_list(const std::vector<ListEntry>& entries, Size area,
                                      int max_columns);

}  // namespace warren::draw
