#include "toml/toml_table.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <utility>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "core/errors.hpp"
#include "core/text.hpp"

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
  std::ostringstream stream;
  stream << std::quoted(text);
  return stream.str();
}

SourceFile read_source_file(const std::string& path) {
  const auto failure = [&](std::string_view cause) {
    return UsageError(fmt::format("cannot read {}: {}", printable(path), cause));
  };
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw failure(std::generic_category().message(errno));
  if (std::filesystem::is_directory(path)) throw failure("it is a folder");

  std::string text;
  for (char byte = 0; stream.get(byte);) {
    text += byte;
    if (text.size() > max_file_bytes) throw failure("it is larger than 16 MiB");
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw failure("it is saved as UTF-16; save it as UTF-8");
  }
  return {path, text};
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

struct Table::Node {
  std::shared_ptr<const ::toml::table> root;
  const ::toml::table* table = nullptr;
  std::string file;

  // Returns null if the key is missing, and rejects a value of another type.
  template <class Type>
  [[nodiscard]] auto* find(std::string_view key, std::string_view type_name) const {
    const ::toml::node* value = table->get(key);
    if (value != nullptr && !value->is<Type>()) reject(*value, key, type_name);
    return value != nullptr ? value->as<Type>() : nullptr;
  }

  [[noreturn]] void reject(const ::toml::node& value, std::string_view key,
                           std::string_view wanted) const {
    token_at(key, file, value.source()).reject(fmt::format("{} must be {}", key, wanted));
  }
};

Table::Table(const SourceFile& file) : name_{"", file.name, 1} {
  try {
    auto root = std::make_shared<const ::toml::table>(::toml::parse(file.text, file.name));
    node_ = std::make_shared<const Node>(Node{root, root.get(), file.name});
  } catch (const ::toml::parse_error& error) {
    token_at("", file.name, error.source()).reject(cause_of(error, file.text));
  }
}

Table::Table(std::shared_ptr<const Node> node, Token name)
    : node_(std::move(node)), name_(std::move(name)) {}

void Table::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : *node_->table) {
    if (std::ranges::find(keys, key.str()) == keys.end()) {
      reject_unknown(token_at(key.str(), node_->file, key.source()), keys, "key");
    }
  }
}

void Table::require(const std::vector<std::string>& keys) const {
  for (const std::string& key : keys) {
    if (!node_->table->contains(key)) name_.reject(fmt::format("the key \"{}\" is missing", key));
  }
}

std::optional<Token> Table::key(std::string_view name) const {
  const auto found = node_->table->find(name);
  if (found == node_->table->end()) return std::nullopt;
  return token_at(name, node_->file, found->first.source());
}

std::optional<int> Table::number(std::string_view key, int min, int max) const {
  const std::string wanted = fmt::format("a whole number from {} to {}", min, max);
  const auto* value = node_->find<std::int64_t>(key, wanted);
  if (value == nullptr) return std::nullopt;
  if (value->get() < min || value->get() > max) node_->reject(*value, key, wanted);
  return static_cast<int>(value->get());
}

std::optional<std::int64_t> Table::big_number(std::string_view key) const {
  const auto* value = node_->find<std::int64_t>(key, "a whole number");
  return value != nullptr ? std::optional(value->get()) : std::nullopt;
}

std::optional<bool> Table::flag(std::string_view key) const {
  const auto* value = node_->find<bool>(key, "true or false");
  return value != nullptr ? std::optional(value->get()) : std::nullopt;
}

std::optional<Token> Table::word(std::string_view key) const {
  const auto* value = node_->find<std::string>(key, "a string in quotes");
  if (value == nullptr) return std::nullopt;
  return token_at(value->get(), node_->file, value->source());
}

Token Table::required_word(std::string_view key) const {
  require({std::string(key)});
  return word(key).value_or(Token{});
}

std::optional<std::vector<Token>> Table::words(std::string_view key) const {
  const std::string_view wanted = R"(a list of strings, like ["one", "two"])";
  const auto* list = node_->find<::toml::array>(key, wanted);
  if (list == nullptr) return std::nullopt;
  std::vector<Token> result;
  for (const ::toml::node& value : *list) {
    if (!value.is_string()) node_->reject(value, key, wanted);
    result.push_back(token_at(value.as_string()->get(), node_->file, value.source()));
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
  const ::toml::node* value = node_->table->get(key);
  return value != nullptr && value->is_string() ? std::vector{required_word(key)} : words(key);
}

std::optional<Table> Table::table(std::string_view key) const {
  const auto* inner = node_->find<::toml::table>(key, "a table");
  if (inner == nullptr) return std::nullopt;
  return Table(std::make_shared<const Node>(Node{node_->root, inner, node_->file}),
               token_at(key, node_->file, inner->source()));
}

std::vector<Table> Table::tables(std::string_view key) const {
  std::vector<Table> result;
  if (const auto group = table(key)) {
    for (const auto& [name, value] : *group->node_->table) {
      if (auto inner = group->table(name.str())) result.push_back(std::move(*inner));
    }
  }
  return result;
}

std::string Table::to_text(std::string_view group) const {
  ::toml::table copy = *node_->table;
  copy.is_inline(false);
  ::toml::table tables;
  tables.insert(name_.text, std::move(copy));
  ::toml::table root;
  root.insert(group, std::move(tables));
  std::ostringstream text;
  text << root << '\n';
  return text.str();
}

}  // namespace warren::toml
