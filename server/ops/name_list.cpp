#include "ops/name_list.hpp"

#include <algorithm>
#include <optional>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/utf.hpp>
#include <boost/tokenizer.hpp>
#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::ops {
namespace {

constexpr std::size_t max_listed_problems = 20;

struct ListRow {
  int line = 0;
  std::vector<std::string> cells;  // The last is not empty.
};

std::vector<ListRow> rows_of_list(std::string text) {
  strip_byte_order_mark(text);
  boost::replace_all(text, "\r\n", "\n");
  boost::replace_all(text, "\u00a0", " ");
  const boost::char_separator<char> line_ends("\r\n", "", boost::keep_empty_tokens);
  const boost::escaped_list_separator<char> cell_ends("", ",;\t", "\"");
  std::vector<ListRow> rows;
  int number = 0;
  for (const std::string& line : boost::tokenizer<boost::char_separator<char>>(text, line_ends)) {
    ListRow row{++number};
    for (const std::string& cell :
         boost::tokenizer<boost::escaped_list_separator<char>>(line, cell_ends))
      row.cells.push_back(boost::trim_copy(cell));
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty() && !row.cells.front().starts_with('#')) rows.push_back(std::move(row));
  }
  return rows;
}

// A table may have both a real name and a name to play under, so the headings are in order of
// preference.
std::optional<std::size_t> column_of_names(const ListRow& row) {
  for (const std::string heading : {"username", "nickname", "player", "name", "member"}) {
    const auto found = std::ranges::find_if(row.cells, [&](const std::string& cell) {
      return fold_name(cell) == heading || fold_name(cell) == heading + 's';
    });
    if (found != row.cells.end()) return found - row.cells.begin();
  }
  return std::nullopt;
}

bool is_utf8(const std::string& text) {
  namespace utf = boost::locale::utf;
  for (auto next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> read_name_list(const toml::SourceFile& file) {
  std::vector<ListRow> rows = rows_of_list(file.text);
  // A spreadsheet may have a title above its headings.
  auto headings =
      std::ranges::find_if(rows, [](const ListRow& row) { return row.cells.size() > 1; });
  if (headings == rows.end() || !column_of_names(*headings)) headings = rows.begin();
  const std::optional<std::size_t> column =
      rows.empty() ? std::nullopt : column_of_names(*headings);
  if (column) rows.erase(rows.begin(), headings + 1);

  std::vector<std::string> names;
  std::vector<std::string> problems;
  for (ListRow& row : rows) {
    const auto complain = [&](std::string_view cause) {
      problems.push_back(printable(fmt::format("{}:{}: {}", file.name, row.line, cause)));
    };
    if (column) {
      row.cells = {*column < row.cells.size() ? row.cells[*column] : ""};
    } else if (std::erase(row.cells, ""); row.cells.size() > 1 && rows.size() > 1) {
      complain("this line has several columns. Add a first row that calls one of them \"Name\".");
      continue;
    }
    for (const std::string& name : row.cells) {
      if (!is_utf8(name)) {
        complain(
            "this file is not UTF-8. Save it again with that encoding, which a spreadsheet calls "
            "\"CSV UTF-8\".");
      } else if (const auto problem = name_problem(name)) {
        complain(fmt::format("\"{}\": {}", name.substr(0, max_name_bytes), *problem));
      }
      names.push_back(name);
    }
  }
  if (problems.empty() && !names.empty()) return names;
  if (problems.empty()) throw UsageError(fmt::format("{} has no names", printable(file.name)));
  const std::size_t count = problems.size();
  problems.resize(std::min(count, max_listed_problems));
  throw UsageError(fmt::format("no name is reserved, since the list has {}:\n{}",
                               count_with_noun(static_cast<std::int64_t>(count), "mistake"),
                               fmt::join(problems, "\n")));
}

std::vector<std::string> split_list(const std::string& text) {
  const boost::tokenizer<boost::char_separator<char>> words(
      text, boost::char_separator<char>(",; \t\r\n"));
  return {words.begin(), words.end()};
}

}  // namespace warren::ops
