// The tree behind a Table. Unlike toml++'s nodes, its values keep their file and line when they are
// copied, so one table can be made of parts of several files.
#pragma once

#include <map>
#include <variant>

#include "toml/toml_table.hpp"

namespace warren::toml {

struct Value {
  struct Entry {
    Token key;
    std::shared_ptr<const Value> value;
    // The keys of a table are written out in this order.
    std::size_t order = 0;
  };
  using Entries = std::map<std::string, Entry, std::less<>>;
  using List = std::vector<Value>;
  struct Date {
    std::string text;
  };
  // A fraction, or a time with no date. No file of ours takes one.
  struct Other {};

  Token place;  // Its text is empty.
  std::variant<Other, bool, std::int64_t, std::string, Date, List, Entries> data;

  [[nodiscard]] const Entries& entries() const { return std::get<Entries>(data); }
  [[nodiscard]] bool is_table() const { return std::holds_alternative<Entries>(data); }
  // The value must be a string.
  [[nodiscard]] Token token() const {
    return {std::get<std::string>(data), place.file, place.line};
  }
};

// Returns the entries of a table by their `order`.
[[nodiscard]] std::vector<const Value::Entry*> in_written_order(const Value::Entries& entries);

}  // namespace warren::toml
