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

// The path "-" stands for standard input.
[[nodiscard]] SourceFile read_source_file(const std::string& path);

// Returns the text as a quoted TOML string.
[[nodiscard]] std::string in_quotes(std::string_view text);
// Returns how many letters must be added, dropped or changed to turn `a` into `b`.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

// A string together with the file and line that it came from, for error messages.
struct Token {
  std::string text;
  std::string file;
  int line = 0;  // 0 if the text is from a flag or a variable, which `file` then names.

  // Throws UsageError with "FILE:LINE: CAUSE".
  [[noreturn]] void reject(std::string_view cause) const;
  // Returns the index of the text in `choices`, ignoring letter case. Otherwise rejects the text as
  // an unknown `what`.
  [[nodiscard]] std::size_t index_in(const std::vector<std::string>& choices,
                                     std::string_view what) const;
  // Splits the text at white space.
  [[nodiscard]] std::vector<Token> split() const;
  // Splits a drawn map into rows, each with its own line number and no trailing white space.
  [[nodiscard]] std::vector<Token> rows() const;
};

// What to do when a change takes away a key, or an entry of a list, that is not there.
enum class IfAbsent : std::uint8_t { reject, ignore };

struct Value;

// A TOML table. Its getters return nullopt or an empty value for a missing key, and throw
// UsageError for a value of the wrong type.
class Table {
 public:
  explicit Table(const SourceFile& file);

  [[nodiscard]] const Token& name() const { return name_; }
  void allow_only(const std::vector<std::string>& keys) const;
  void require(const std::vector<std::string>& keys) const;

  // Returns the table's keys, in the order of their lines.
  [[nodiscard]] std::vector<Token> keys() const;
  // Returns the key itself, whatever its value, so that an error can point at it.
  [[nodiscard]] std::optional<Token> key(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view key, int min, int max) const;
  [[nodiscard]] std::optional<std::int64_t> big_number(std::string_view key) const;
  [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
  [[nodiscard]] std::optional<Token> word(std::string_view key) const;
  // Reads a string, or a TOML date with or without a time, as its text.
  [[nodiscard]] std::optional<Token> date_or_word(std::string_view key) const;
  [[nodiscard]] std::optional<std::vector<Token>> words(std::string_view key) const;
  [[nodiscard]] std::optional<Table> table(std::string_view key) const;
  // text() and list() return an empty value if the key is missing.
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] std::vector<Token> list(std::string_view key) const;
  // Reads a list of strings, or a single string as a list of one.
  [[nodiscard]] std::optional<std::vector<Token>> one_or_more(std::string_view key) const;
  // Returns the tables [key.a], [key.b] and so on.
  [[nodiscard]] std::vector<Table> tables(std::string_view key) const;

  [[nodiscard]] Token required_word(std::string_view key) const;

  // Returns the text of a TOML file that has only this table, as [group.NAME].
  [[nodiscard]] std::string to_text(std::string_view group) const;

  // Returns this table with the keys of `change` in place of its own. Inner tables are merged key
  // by key. Three keys of `change` are special: `unset` names keys to take away, and `add` and
  // `remove` hold entries for the lists of the same names. Each value still names the place where
  // it was written, and the table as a whole names that of `change`.
  [[nodiscard]] Table changed_by(const Table& change, IfAbsent if_absent) const;
  // Returns this table with those of `keys` that it lacks taken from `other`.
  [[nodiscard]] Table with_defaults(const Table& other, const std::vector<std::string>& keys) const;
  // Returns this table with a sentence that require() adds to its error.
  [[nodiscard]] Table with_advice_on_missing_keys(std::string advice) const;

 private:
  Table(std::shared_ptr<const Value> value, Token name);

  std::shared_ptr<const Value> value_;
  std::string advice_on_missing_keys_;
  Token name_;
};

}  // namespace warren::toml
