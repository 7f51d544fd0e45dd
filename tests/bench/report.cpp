#include "bench/report.hpp"

#include <cmath>
#include <iostream>

#include <fmt/ranges.h>

namespace warren {
namespace {

// Keeps about three significant digits, but never drops a digit before the point.
std::string rounded(double figure) {
  if (figure >= 100 || figure == std::round(figure)) return fmt::format("{:.0f}", figure);
  return fmt::format("{:.{}f}", figure, figure >= 10 ? 1 : 2);
}

}  // namespace

void Report::begin(const std::string& title, const std::vector<std::string>& headings) {
  tables_.push_back({title, headings});
  std::cout << fmt::format("\n## {}\n\n| {} |\n|{}|\n", title, fmt::join(headings, " | "),
                           fmt::join(std::vector<std::string>(headings.size(), "---"), "|"));
}

// Labels and headings come from this program, and contain nothing that JSON needs escaped.
void Report::add(const std::string& label, const std::vector<Figure>& figures) {
  Table& table = tables_.back();
  std::vector<std::string> cells;
  std::vector<std::string> members;
  for (const Figure& figure : figures) {
    const bool is_known = figure && std::isfinite(*figure);
    cells.push_back(is_known ? rounded(*figure) : "");
    members.push_back(fmt::format(R"("{}": {})", table.headings.at(cells.size()),
                                  is_known ? cells.back() : "null"));
  }
  std::cout << fmt::format("| {} | {} |\n", label, fmt::join(cells, " | ")) << std::flush;
  table.rows_in_json.push_back(fmt::format(R"("{}": {{{}}})", label, fmt::join(members, ", ")));
}

std::string Report::json() const {
  std::vector<std::string> members;
  members.reserve(tables_.size());
  for (const Table& table : tables_)
    members.push_back(fmt::format("\"{}\": {{\n    {}\n  }}", table.title,
                                  fmt::join(table.rows_in_json, ",\n    ")));
  return fmt::format("{{\n  {}\n}}\n", fmt::join(members, ",\n  "));
}

}  // namespace warren
