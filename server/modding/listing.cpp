#include "modding/listing.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/text.hpp"

namespace warren::modding {
namespace {

using content::Definition;
using content::definition_kinds;
using content::Definitions;

std::string file_and_line(const toml::Token& token) {
  return printable(fmt::format("{}:{}", token.file, token.line));
}

// "built-in species.toml:12, changed in mods/pace.toml:3".
std::string origin_of(const Definition& definition) {
  std::vector<std::string> changes;
  std::ranges::transform(definition.changed_at, std::back_inserter(changes), file_and_line);
  return file_and_line(definition.defined_at) +
         (changes.empty() ? "" : ", changed in " + join_with_and(changes));
}

std::string toml_of(const std::string& kind, const Definition& definition) {
  return fmt::format("# From {}.\n{}", origin_of(definition), definition.table.to_text(kind));
}

std::string list_of_kinds(const Definitions& definitions) {
  std::string text;
  for (const std::string& kind : definition_kinds())
    text += fmt::format("{:<12}{:>4}\n", kind, definitions.of(kind).size());
  return text;
}

std::string list_of_keys(std::vector<Definition> definitions) {
  std::ranges::sort(definitions, {}, &Definition::key);
  int columns = 0;
  for (const Definition& definition : definitions)
    columns = std::max(columns, columns_of(definition.key()));
  std::string text;
  for (const Definition& definition : definitions)
    text +=
        fmt::format("{}  {}\n", fit_to_columns(definition.key(), columns), origin_of(definition));
  return text;
}

bool is_kind(const std::string& word) { return std::ranges::count(definition_kinds(), word) > 0; }

// Returns the TOML of every definition with this key among `kinds`. `other_words` are what else the
// user may have meant to type.
std::vector<std::string> toml_with_key(const Definitions& definitions,
                                       const std::vector<std::string>& kinds,
                                       const std::string& key,
                                       const std::vector<std::string>& other_words) {
  const toml::Token word{key, "definitions"};
  std::vector<std::string> choices = other_words;
  for (const std::string& kind : kinds) {
    for (const Definition& definition : definitions.of(kind)) choices.push_back(definition.key());
  }
  if (choices.empty()) word.reject("there is no " + kinds.front());
  const std::string& meant =
      std::ranges::count(choices, key) > 0
          ? key
          : choices.at(word.index_in(choices, kinds.size() == 1 ? kinds.front() : "kind or key"));
  std::vector<std::string> texts;
  for (const std::string& kind : kinds) {
    if (const Definition* found = definitions.find(kind, meant))
      texts.push_back(toml_of(kind, *found));
  }
  if (texts.empty()) word.reject(fmt::format("the kind {} comes first, in small letters", meant));
  return texts;
}

// Reads a word that follows no kind: "species.jackal" or "jackal".
std::vector<std::string> toml_named(const Definitions& definitions, const std::string& word) {
  const std::size_t dot = word.find('.');
  if (dot == std::string::npos)
    return toml_with_key(definitions, definition_kinds(), word, definition_kinds());
  const toml::Token kind{word.substr(0, dot), "definitions"};
  return toml_with_key(definitions,
                       {definition_kinds().at(kind.index_in(definition_kinds(), "kind"))},
                       word.substr(dot + 1), {});
}

}  // namespace

std::string describe_definitions(const Definitions& definitions,
                                 const std::vector<std::string>& words, bool prints_all) {
  const bool has_kind = !words.empty() && is_kind(words.front());
  const std::vector<std::string> kinds = has_kind ? std::vector{words.front()} : definition_kinds();
  const std::vector<std::string> keys(words.begin() + (has_kind ? 1 : 0), words.end());
  if (keys.empty() && !prints_all)
    return has_kind ? list_of_keys(definitions.of(words.front())) : list_of_kinds(definitions);

  std::vector<std::string> texts;
  for (const std::string& key : keys) {
    std::ranges::move(
        has_kind ? toml_with_key(definitions, kinds, key, {}) : toml_named(definitions, key),
        std::back_inserter(texts));
  }
  if (keys.empty()) {
    for (const std::string& kind : kinds) {
      for (const Definition& definition : definitions.of(kind))
        texts.push_back(toml_of(kind, definition));
    }
  }
  return fmt::format("{}", fmt::join(texts, "\n"));
}

}  // namespace warren::modding
