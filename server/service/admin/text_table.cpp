#include "service/admin/text_table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace warren::service {

std::vector<std::string> aligned(const TextRows& rows) {
  std::vector<int> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  std::vector<std::string> lines;
  for (const std::vector<std::string>& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i)
      line += i + 1 < row.size() ? fit_to_columns(row[i], widths[i] + 2) : printable(row[i]);
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace warren::service
