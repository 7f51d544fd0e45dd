// Reads a list of names, as a text editor or a spreadsheet saves it.
#pragma once

#include <string>
#include <vector>

#include "toml/toml_table.hpp"

namespace warren::ops {

// The file has a name on each line, or all of its names on one line, or is a table with a
// heading such as "Name". Blank lines, and lines that start with #, are skipped. Throws a
// UsageError that lists every line at fault.
[[nodiscard]] std::vector<std::string> read_name_list(const toml::SourceFile& file);

// Splits text such as "Ada, Bo Cy" at commas, semicolons and spaces.
[[nodiscard]] std::vector<std::string> split_list(const std::string& text);

}  // namespace warren::ops
