// Makes one table out of two: Table::changed_by() and Table::with_defaults().
#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "toml/toml_value.hpp"

namespace warren::toml {
namespace {

using Entries = Value::Entries;

// A new key goes last, and a key that is there already keeps its place.
void put(Entries& entries, const Token& key, Value value) {
  std::size_t order = 0;
  for (const auto& [name, entry] : entries) order = std::max(order, entry.order + 1);
  if (const auto old = entries.find(key.text); old != entries.end()) order = old->second.order;
  entries[key.text] = {key, std::make_shared<const Value>(std::move(value)), order};
}

// Edits a copy of an inner table, which is made if it is missing.
void edit_inner(Entries& entries, const Token& key, const std::function<void(Entries&)>& edit) {
  const auto old = entries.find(key.text);
  Entries inner;
  if (old != entries.end() && old->second.value->is_table()) inner = old->second.value->entries();
  edit(inner);
  put(entries, key, {{"", key.file, key.line}, std::move(inner)});
}

// Returns the index of a word among the choices. A word that is not there is rejected or ignored.
std::optional<std::size_t> index_among(const Token& word, const std::vector<std::string>& choices,
                                       std::string_view what, IfAbsent if_absent) {
  const auto found = std::ranges::find(choices, word.text);
  if (found != choices.end()) return found - choices.begin();
  if (if_absent == IfAbsent::ignore) return std::nullopt;
  if (choices.empty()) word.reject(fmt::format("there is no {} \"{}\"", what, word.text));
  // Letter case counts, or the same file would mean something else once absence is ignored.
  word.reject(fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", what, word.text,
                          choices.at(word.index_in(choices, what))));
}

// `path` is a key, or several with dots between them.
void unset(Entries& entries, const Token& path, IfAbsent if_absent) {
  const std::size_t dot = path.text.find('.');
  const Token key{path.text.substr(0, dot), path.file, path.line};
  std::vector<std::string> keys;
  for (const auto& [name, entry] : entries) {
    if (dot == std::string::npos || entry.value->is_table()) keys.push_back(name);
  }
  if (!index_among(key, keys, dot == std::string::npos ? "key to unset" : "inner table", if_absent))
    return;
  if (dot == std::string::npos) {
    entries.erase(key.text);
    return;
  }
  edit_inner(entries, key, [&](Entries& inner) {
    unset(inner, {path.text.substr(dot + 1), path.file, path.line}, if_absent);
  });
}

void merge(Entries& entries, const Entries& change) {
  for (const Value::Entry* entry : in_written_order(change)) {
    if (entry->value->is_table()) {
      edit_inner(entries, entry->key,
                 [&](Entries& inner) { merge(inner, entry->value->entries()); });
    } else {
      put(entries, entry->key, *entry->value);
    }
  }
}

// Returns the strings of a list, or a single string as a list of one.
Value::List strings_of(const Value::Entry& entry) {
  const auto* list = std::get_if<Value::List>(&entry.value->data);
  Value::List strings = list != nullptr ? *list : Value::List{*entry.value};
  for (const Value& value : strings) {
    if (!std::holds_alternative<std::string>(value.data))
      value.place.reject(
          fmt::format(R"({} must be a list of strings, like ["one", "two"])", entry.key.text));
  }
  return strings;
}

using ListEdit = std::function<void(Value::List& list, const Token& key, const Value& word)>;

// Calls `edit` for each string of each list in `edits`, with the list of the same key in `entries`.
void edit_lists(Entries& entries, const Entries& edits, const ListEdit& edit) {
  for (const Value::Entry* entry : in_written_order(edits)) {
    const Token& key = entry->key;
    if (entry->value->is_table()) {
      edit_inner(entries, key,
                 [&](Entries& inner) { edit_lists(inner, entry->value->entries(), edit); });
      continue;
    }
    const auto old = entries.find(key.text);
    Value::List list;
    if (old != entries.end()) {
      if (!std::holds_alternative<Value::List>(old->second.value->data))
        key.reject(fmt::format("{0} is not a list; write {0} = ... to replace it", key.text));
      list = strings_of(old->second);
    }
    for (const Value& word : strings_of(*entry)) edit(list, key, word);
    if (old != entries.end() || !list.empty())
      put(entries, key, {entry->value->place, std::move(list)});
  }
}

}  // namespace

Table Table::changed_by(const Table& change, IfAbsent if_absent) const {
  const auto list_edits = [&](std::string_view key) {
    const Entries& all = change.value_->entries();
    const auto found = all.find(key);
    if (found == all.end()) return Entries{};
    if (!found->second.value->is_table())
      found->second.key.reject(fmt::format(
          R"(write which list is meant, like {}.traits = ["flies"]{})", key,
          key == "remove" ? R"(, or take a whole key away with unset = ["group"])" : ""));
    return found->second.value->entries();
  };
  Entries entries = value_->entries();
  for (const Token& path : change.one_or_more("unset").value_or(std::vector<Token>{}))
    unset(entries, path, if_absent);

  Entries plain = change.value_->entries();
  for (const char* special : {"unset", "remove", "add"}) plain.erase(special);
  merge(entries, plain);

  edit_lists(
      entries, list_edits("remove"), [&](Value::List& list, const Token& key, const Value& word) {
        std::vector<std::string> texts;
        texts.reserve(list.size());
        for (const Value& value : list) texts.push_back(value.token().text);
        if (const auto index = index_among(word.token(), texts, key.text + " entry", if_absent))
          list.erase(list.begin() + static_cast<std::ptrdiff_t>(*index));
      });
  edit_lists(
      entries, list_edits("add"),
      [](Value::List& list, const Token& /*key*/, const Value& word) { list.push_back(word); });
  return {std::make_shared<const Value>(Value{change.value_->place, std::move(entries)}),
          {name_.text, change.name_.file, change.name_.line}};
}

Table Table::with_defaults(const Table& other, const std::vector<std::string>& keys) const {
  Entries entries = value_->entries();
  for (const Value::Entry* entry : in_written_order(other.value_->entries())) {
    if (std::ranges::count(keys, entry->key.text) > 0 && !entries.contains(entry->key.text))
      put(entries, entry->key, *entry->value);
  }
  return {std::make_shared<const Value>(Value{value_->place, std::move(entries)}), name_};
}

}  // namespace warren::toml
