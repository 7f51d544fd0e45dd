// Writes a table out as people write ours: keys in their order, and drawings on lines of their own.
#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>

#include "toml/toml_value.hpp"

namespace warren::toml {
namespace {

constexpr std::size_t max_line_bytes = 100;

std::string string_text(const std::string& text) {
  if (text.find('\n') == std::string::npos) return in_quotes(text);
  std::string result = R"(""")";
  std::istringstream lines(text + '\n');
  for (std::string line; std::getline(lines, line);) {
    const std::string quoted = in_quotes(line);
    result += '\n' + quoted.substr(1, quoted.size() - 2);
  }
  return result + R"(""")";
}

std::string key_text(const std::string& key) {
  constexpr std::string_view bare =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  return !key.empty() && key.find_first_not_of(bare) == std::string::npos ? key : in_quotes(key);
}

// A list that would be wider than `columns` gets a line for each entry.
std::string value_text(const Value& value, std::size_t columns) {
  if (const auto* flag = std::get_if<bool>(&value.data)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<std::int64_t>(&value.data)) return std::to_string(*number);
  if (const auto* text = std::get_if<std::string>(&value.data)) return string_text(*text);
  if (const auto* date = std::get_if<Value::Date>(&value.data)) return date->text;
  if (value.is_table() && value.entries().empty()) return "{}";
  const auto* list = std::get_if<Value::List>(&value.data);
  if (list == nullptr) value.place.reject("no key takes a value of this kind");
  std::vector<std::string> items;
  for (const Value& item : *list) items.push_back(value_text(item, max_line_bytes));
  std::string line = fmt::format("[{}]", fmt::join(items, ", "));
  if (line.size() <= columns || items.empty()) return line;
  return fmt::format("[\n  {},\n]", fmt::join(items, ",\n  "));
}

// The keys of an inner table are written with dots, so that the whole stays under one heading.
std::string entries_text(const Value& table, const std::string& prefix) {
  std::string text;
  for (const Value::Entry* entry : in_written_order(table.entries())) {
    const std::string key = prefix + key_text(entry->key.text);
    if (entry->value->is_table() && !entry->value->entries().empty()) {
      text += entries_text(*entry->value, key + '.');
      continue;
    }
    const std::string start = key + " = ";
    text += start;
    text += value_text(*entry->value, max_line_bytes - std::min(max_line_bytes, start.size()));
    text += '\n';
  }
  return text;
}

}  // namespace

std::string Table::to_text(std::string_view group) const {
  return fmt::format("[{}.{}]\n{}", group, key_text(name_.text), entries_text(*value_, ""));
}

}  // namespace warren::toml
