#include "toml/toml_table.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>
#include <sstream>
#include <utility>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "toml/toml_value.hpp"

namespace warren::toml {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{16} << 20;

[[noreturn]] void reject_unknown(const Token& word, const std::vector<std::string>& choices,
                                 std::string_view what) {
  const auto distance = [&](const std::string& choice) {
    return edit_distance(fold_name(word.text), choice);
  };
  // People seldom mistype the first letter.
  const auto nearest = std::ranges::min_element(choices, {}, [&](const std::string& choice) {
    return std::pair{distance(choice), choice.substr(0, 1) != fold_name(word.text).substr(0, 1)};
  });
  const bool is_close = nearest != choices.end() && distance(*nearest) <= word.text.size() / 3;
  constexpr std::size_t max_listed = 40;
  word.reject(fmt::format("unknown {} \"{}\"; {}", what, word.text,
                          is_close || choices.size() > max_listed
                              ? fmt::format("did you mean \"{}\"?", *nearest)
                              : fmt::format("choose from {}", fmt::join(choices, ", "))));
}

// Describes a parse error. If a text editor is the likely cause, as with curly quotes or the wrong
// encoding, the description says so.
std::string cause_of(const ::toml::parse_error& error, const std::string& text) {
  std::string cause(error.description());
  if (fold_name(cause).find("utf-8") != std::string::npos)
    return "this file is not UTF-8. Save it again with that encoding";
  std::istringstream lines(text);
  std::string line;
  for (auto number = error.source().begin.line; number > 0; --number) std::getline(lines, line);
  for (const char* quote : {"“", "”", "„", "‘", "’"}) {
    if (line.find(quote) != std::string::npos)
      return fmt::format(R"(TOML needs straight quotes, " or ', and this line has {} ({}))", quote,
                         cause);
  }
  return cause;
}

Token token_at(std::string_view text, const std::string& file,
               const ::toml::source_region& source) {
  return {std::string(text), file, static_cast<int>(source.begin.line)};
}

template <class Moment>
Value::Date date_of(const Moment& moment) {
  std::ostringstream text;
  text << moment;
  return {text.str()};
}

Value value_of(const ::toml::node& node, const std::string& file, int depth) {
  constexpr int max_depth = 64;
  Value value{token_at("", file, node.source())};
  if (depth > max_depth) value.place.reject("this is nested too deeply");
  if (const auto* flag = node.as_boolean()) value.data = flag->get();
  if (const auto* number = node.as_integer()) value.data = number->get();
  if (const auto* text = node.as_string()) value.data = text->get();
  if (const auto* date = node.as_date()) value.data = date_of(date->get());
  if (const auto* moment = node.as_date_time()) value.data = date_of(moment->get());
  if (const auto* array = node.as_array()) {
    auto& list = value.data.emplace<Value::List>();
    for (const ::toml::node& item : *array) list.push_back(value_of(item, file, depth + 1));
  }
  if (const auto* table = node.as_table()) {
    auto& entries = value.data.emplace<Value::Entries>();
    for (const auto& [key, item] : *table) {
      entries.emplace(key.str(),
                      Value::Entry{token_at(key.str(), file, key.source()),
                                   std::make_shared<const Value>(value_of(item, file, depth + 1)),
                                   key.source().begin.line});
    }
  }
  return value;
}

[[noreturn]] void reject_type(const Value& value, std::string_view key, std::string_view wanted) {
  value.place.reject(fmt::format("{} must be {}", key, wanted));
}

// Returns null if the key is missing, and rejects a value of another type.
template <class Type>
std::shared_ptr<const Value> find_value(const Value& table, std::string_view key,
                                        std::string_view wanted) {
  const auto found = table.entries().find(key);
  if (found == table.entries().end()) return nullptr;
  const std::shared_ptr<const Value>& value = found->second.value;
  if (!std::holds_alternative<Type>(value->data)) reject_type(*value, key, wanted);
  return value;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  // The distances from the last three prefixes of `a` to each prefix of `b`.
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      quoted += {'\\', byte};
    } else if (byte == '\n') {
      quoted += "\\n";
    } else if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7F') {
      quoted += fmt::format("\\u{:04X}", static_cast<int>(byte));
    } else {
      quoted += byte;
    }
  }
  return quoted + '"';
}

SourceFile read_source_file(const std::string& path) {
  const bool is_piped = path == "-";
  const std::string name = is_piped ? "standard input" : path;
  const auto failure = [&](std::string_view cause) {
    return UsageError(fmt::format("cannot read {}: {}", printable(name), cause));
  };
  std::ifstream file;
  if (!is_piped) {
    file.open(path, std::ios::binary);
    if (!file) throw failure(std::generic_category().message(errno));
    if (std::filesystem::is_directory(path)) throw failure("it is a folder");
  }
  std::istream& stream = is_piped ? std::cin : file;

  std::string text;
  for (char byte = 0; stream.get(byte);) {
    text += byte;
    if (text.size() > max_file_bytes) throw failure("it is larger than 16 MiB");
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw failure("it is saved as UTF-16; save it as UTF-8");
  }
  return {name, text};
}

void Token::reject(std::string_view cause) const {
  const std::string place = line == 0 ? file : fmt::format("{}:{}", file, line);
  throw UsageError(printable(fmt::format("{}: {}", place, cause)));
}

std::size_t Token::index_in(const std::vector<std::string>& choices, std::string_view what) const {
  const auto choice = std::ranges::find(choices, fold_name(text), fold_name);
  if (choice == choices.end()) reject_unknown(*this, choices, what);
  return choice - choices.begin();
}

std::vector<Token> Token::split() const {
  std::vector<Token> parts;
  std::istringstream stream(text);
  for (std::string part; stream >> part;) parts.push_back({part, file, line});
  return parts;
}

std::vector<Token> Token::rows() const {
  std::vector<Token> result;
  std::istringstream stream(text);
  // A drawing of several rows starts on the line after its opening quotes.
  int row_line = line + (text.find('\n') != std::string::npos ? 1 : 0);
  for (std::string row; std::getline(stream, row); ++row_line) {
    row.erase(row.find_last_not_of(" \t\r") + 1);
    result.push_back({row, file, row_line});
  }
  return result;
}

std::vector<const Value::Entry*> in_written_order(const Value::Entries& entries) {
  std::vector<const Value::Entry*> sorted;
  sorted.reserve(entries.size());
  for (const auto& [key, entry] : entries) sorted.push_back(&entry);
  std::ranges::stable_sort(sorted, {}, &Value::Entry::order);
  return sorted;
}

Table::Table(const SourceFile& file) : name_{"", file.name, 1} {
  try {
    value_ = std::make_shared<const Value>(value_of(::toml::parse(file.text), file.name, 0));
  } catch (const ::toml::parse_error& error) {
    token_at("", file.name, error.source()).reject(cause_of(error, file.text));
  }
}

Table::Table(std::shared_ptr<const Value> value, Token name)
    : value_(std::move(value)), name_(std::move(name)) {}

void Table::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& [key, entry] : value_->entries()) {
    if (std::ranges::find(keys, key) == keys.end()) reject_unknown(entry.key, keys, "key");
  }
}

void Table::require(const std::vector<std::string>& keys) const {
  for (const std::string& key : keys) {
    if (value_->entries().contains(key)) continue;
    name_.reject(fmt::format("the key \"{}\" is missing{}{}", key,
                             advice_on_missing_keys_.empty() ? "" : ". ", advice_on_missing_keys_));
  }
}

Table Table::with_advice_on_missing_keys(std::string advice) const {
  Table advised = *this;
  advised.advice_on_missing_keys_ = std::move(advice);
  return advised;
}

std::vector<Token> Table::keys() const {
  std::vector<Token> result;
  for (const Value::Entry* entry : in_written_order(value_->entries()))
    result.push_back(entry->key);
  return result;
}

std::optional<Token> Table::key(std::string_view name) const {
  const auto found = value_->entries().find(name);
  return found == value_->entries().end() ? std::nullopt : std::optional(found->second.key);
}

std::optional<int> Table::number(std::string_view key, int min, int max) const {
  const std::string wanted = fmt::format("a whole number from {} to {}", min, max);
  const auto value = find_value<std::int64_t>(*value_, key, wanted);
  if (!value) return std::nullopt;
  const std::int64_t number = std::get<std::int64_t>(value->data);
  if (number < min || number > max) reject_type(*value, key, wanted);
  return static_cast<int>(number);
}

std::optional<std::int64_t> Table::big_number(std::string_view key) const {
  const auto value = find_value<std::int64_t>(*value_, key, "a whole number");
  return value ? std::optional(std::get<std::int64_t>(value->data)) : std::nullopt;
}

std::optional<bool> Table::flag(std::string_view key) const {
  const auto value = find_value<bool>(*value_, key, "true or false");
  return value ? std::optional(std::get<bool>(value->data)) : std::nullopt;
}

std::optional<Token> Table::word(std::string_view key) const {
  const auto value = find_value<std::string>(*value_, key, "a string in quotes");
  return value ? std::optional(value->token()) : std::nullopt;
}

std::optional<Token> Table::date_or_word(std::string_view key) const {
  const auto found = value_->entries().find(key);
  if (found == value_->entries().end()) return std::nullopt;
  const Value& value = *found->second.value;
  if (const auto* date = std::get_if<Value::Date>(&value.data))
    return Token{date->text, value.place.file, value.place.line};
  return find_value<std::string>(*value_, key, "a date, like 2027-03-05")->token();
}

Token Table::required_word(std::string_view key) const {
  require({std::string(key)});
  return word(key).value_or(Token{});
}

std::optional<std::vector<Token>> Table::words(std::string_view key) const {
  const std::string_view wanted = R"(a list of strings, like ["one", "two"])";
  const auto list = find_value<Value::List>(*value_, key, wanted);
  if (!list) return std::nullopt;
  std::vector<Token> result;
  for (const Value& value : std::get<Value::List>(list->data)) {
    if (!std::holds_alternative<std::string>(value.data)) reject_type(value, key, wanted);
    result.push_back(value.token());
  }
  return result;
}

std::string Table::text(std::string_view key) const {
  const Token found = word(key).value_or(Token{});
  if (printable(found.text) != found.text) found.reject(fmt::format("{} must be plain text", key));
  return found.text;
}

std::vector<Token> Table::list(std::string_view key) const {
  return words(key).value_or(std::vector<Token>{});
}

std::optional<std::vector<Token>> Table::one_or_more(std::string_view key) const {
  const auto found = value_->entries().find(key);
  const bool is_one = found != value_->entries().end() &&
                      std::holds_alternative<std::string>(found->second.value->data);
  return is_one ? std::vector{required_word(key)} : words(key);
}

std::optional<Table> Table::table(std::string_view key) const {
  const auto inner = find_value<Value::Entries>(*value_, key, "a table");
  if (!inner) return std::nullopt;
  return Table(inner, {std::string(key), inner->place.file, inner->place.line});
}

std::vector<Table> Table::tables(std::string_view key) const {
  std::vector<Table> result;
  if (const auto group = table(key)) {
    for (const auto& [name, entry] : group->value_->entries()) {
      if (auto inner = group->table(name)) result.push_back(std::move(*inner));
    }
  }
  return result;
}

}  // namespace warren::toml
