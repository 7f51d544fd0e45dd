// Strict reading of the TOML that people write: content, scenarios and settings. Every mistake is a
// UsageError that names the file, the line and the cause.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren::toml {

struct SourceFile {
  std::string name;
  std::string text;
};

[[nodiscard]] SourceFile read_source_file(const std::string& path);

// As a TOML string.
[[nodiscard]] std::string in_quotes(std::string_view text);
// How many letters must be added, dropped or changed to make one the other.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

// A string from a file, which can say where it stood.
struct Token {
  std::string text;
  std::string file;
  int line = 0;  // None if it is from a flag or a variable, which `file` then names.

  [[noreturn]] void reject(std::string_view cause) const;
  // Its place in a list of choices, whatever its letter case.
  [[nodiscard]] std::size_t index_in(const std::vector<std::string>& choices,
                                     std::string_view what) const;
  // Its parts between white space.
  [[nodiscard]] std::vector<Token> split() const;
  // The rows of a drawing, each with its own line and with no white space at its end.
  [[nodiscard]] std::vector<Token> rows() const;
};

class Table {
 public:
  explicit Table(const SourceFile& file);

  [[nodiscard]] const Token& name() const { return name_; }
  void allow_only(const std::vector<std::string>& keys) const;
  void require(const std::vector<std::string>& keys) const;

  // The key itself, whatever its value.
  [[nodiscard]] std::optional<Token> key(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view key, int least, int most) const;
  [[nodiscard]] std::optional<std::int64_t> big_number(std::string_view key) const;
  [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
  [[nodiscard]] std::optional<Token> word(std::string_view key) const;
  [[nodiscard]] std::optional<std::vector<Token>> words(std::string_view key) const;
  [[nodiscard]] std::optional<Table> table(std::string_view key) const;
  // Empty if the key is missing.
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] std::vector<Token> list(std::string_view key) const;
  // A list, or a string by itself.
  [[nodiscard]] std::optional<std::vector<Token>> one_or_more(std::string_view key) const;
  // The tables [key.a], [key.b] and so on.
  [[nodiscard]] std::vector<Table> tables(std::string_view key) const;

  [[nodiscard]] Token required_word(std::string_view key) const;

  // A TOML file that has only this table, as [group.NAME].
  [[nodiscard]] std::string to_text(std::string_view group) const;

 private:
  struct Node;
  Table(std::shared_ptr<const Node> node, Token name);

  std::shared_ptr<const Node> node_;
  Token name_;
};

}  // namespace warren::toml
