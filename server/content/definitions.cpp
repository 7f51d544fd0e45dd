#include "content/definitions.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "content/values.hpp"
#include "core/text.hpp"

namespace warren::content {
namespace {

// Terrain, hazards and regions can only be replaced or changed.
std::vector<std::string> removable_kinds() {
  std::vector<std::string> kinds = definition_kinds();
  for (const char* kind : {"terrain", "hazard", "region"}) std::erase(kinds, kind);
  return kinds;
}

std::vector<toml::Table> roots_of(const ContentFiles& files) {
  std::vector<toml::Table> roots(files.built_in.begin(), files.built_in.end());
  for (const toml::SourceFile& mod : files.mods) roots.emplace_back(mod);
  roots.emplace_back(toml::SourceFile{std::string(retired_file_name), files.retired});

  std::vector<std::string> top_keys = definition_kinds();
  top_keys.insert(top_keys.end(), {"change", "remove"});
  for (const toml::Table& root : roots) {
    root.allow_only(top_keys);
    if (const auto changes = root.table("change")) changes->allow_only(definition_kinds());
    if (const auto removals = root.table("remove")) removals->allow_only(removable_kinds());
  }
  return roots;
}

std::vector<toml::Table> tables_by_line(const toml::Table& parent, std::string_view kind) {
  std::vector<toml::Table> tables = parent.tables(kind);
  std::ranges::stable_sort(tables, {}, [](const toml::Table& table) { return table.name().line; });
  return tables;
}

// A role of Warren 0.1.0 had none of these keys, so a mod's role keeps those that it does not give.
toml::Table with_inherited_keys(const toml::Table& role, const toml::Table& replaced) {
  std::vector<std::string> keys{"icon", "abilities", "talents", "default", "gift"};
  if (!role.key("gift")) keys.emplace_back("gift_about");
  return role.with_defaults(replaced, keys);
}

void define(std::vector<Definition>& definitions, const std::string& kind, toml::Table table) {
  const toml::Token key = table.name();
  if (key.text.empty()) key.reject("a key cannot be empty");
  const auto old = std::ranges::find(definitions, key.text, &Definition::key);
  const bool is_replacement = old != definitions.end();
  if (is_replacement) {
    if (kind == "role") table = with_inherited_keys(table, old->table);
    table = table.with_advice_on_missing_keys(fmt::format(
        "This table replaces the whole of {1}; to change only some keys, write [change.{0}.{1}]",
        kind, key.text));
    definitions.erase(old);
  }
  definitions.push_back({std::move(table), key, is_replacement});
}

[[noreturn]] void reject_target(const toml::Token& key, const std::string& kind,
                                const std::vector<Definition>& definitions,
                                std::span<const toml::Table> later_roots) {
  for (const toml::Table& root : later_roots) {
    if (const auto group = root.table(kind); group && group->key(key.text))
      key.reject(
          fmt::format("{} is defined in {}, which is read after this file. Files are read in "
                      "order of name",
                      key.text, root.name().file));
  }
  if (definitions.empty()) key.reject(fmt::format("there is no {} to change", kind));
  std::vector<std::string> keys;
  keys.reserve(definitions.size());
  for (const Definition& definition : definitions) keys.push_back(definition.key());
  // This returns only for a key that differs by nothing but letter case.
  const std::string& meant = keys.at(key.index_in(keys, kind));
  key.reject(fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", kind, key.text, meant));
}

// Applies the [remove] tables. Only built-in tables can be removed, so it does not matter in which
// file a mod asks for that.
void remove_definitions(const std::vector<toml::Table>& roots, const std::string& kind,
                        toml::IfAbsent if_absent, std::vector<Definition>& definitions) {
  std::vector<std::string> keys{"*"};
  std::vector<toml::Token> unwanted;
  for (const toml::Table& root : roots) {
    if (root.name().file.starts_with(built_in_prefix)) {
      for (const toml::Table& table : root.tables(kind)) keys.push_back(table.name().text);
    }
    if (const auto removals = root.table("remove")) {
      std::ranges::copy(removals->one_or_more(kind).value_or(std::vector<toml::Token>{}),
                        std::back_inserter(unwanted));
    }
  }
  for (const toml::Token& word : unwanted) {
    if (if_absent == toml::IfAbsent::ignore &&
        std::ranges::count(keys, fold_name(word.text), fold_name) == 0)
      continue;
    const std::string& key = keys.at(word.index_in(keys, fmt::format("built-in {}", kind)));
    std::erase_if(definitions, [&](const Definition& definition) {
      return definition.is_built_in() && (key == "*" || key == definition.key());
    });
  }
}

}  // namespace

const std::vector<std::string>& definition_kinds() {
  static const std::vector<std::string> kinds{
      "ability", "achievement", "challenge", "combination", "draught", "family", "hazard",  "item",
      "quest",   "region",      "role",      "room",        "species", "talent", "terrain", "trap"};
  return kinds;
}

bool Definition::is_built_in() const { return defined_at.file.starts_with(built_in_prefix); }

bool Definition::is_retired() const { return defined_at.file == retired_file_name; }

Definitions::Definitions(const ContentFiles& files, std::size_t max_changes) {
  const std::vector<toml::Table> roots = roots_of(files);
  for (const std::string& kind : definition_kinds()) {
    std::vector<Definition>& definitions = by_kind_[kind];
    for (auto root = roots.begin(); root != roots.end(); ++root) {
      for (const toml::Table& table : tables_by_line(*root, kind)) define(definitions, kind, table);
      const std::optional<toml::Table> changes = root->table("change");
      if (!changes) continue;
      for (const toml::Table& change : tables_by_line(*changes, kind)) {
        const auto target = std::ranges::find(definitions, change.name().text, &Definition::key);
        if (target == definitions.end() && files.if_absent == toml::IfAbsent::reject)
          reject_target(change.name(), kind, definitions, {root + 1, roots.end()});
        if (target == definitions.end() || changes_.size() == max_changes) continue;
        target->table = target->table.changed_by(change, files.if_absent);
        target->changed_at.push_back(change.name());
        changes_.push_back(change.name());
      }
    }
    remove_definitions(roots, kind, files.if_absent, definitions);
  }
}

const std::vector<Definition>& Definitions::of(const std::string& kind) const {
  return by_kind_.at(kind);
}

std::vector<toml::Table> Definitions::tables(const std::string& kind) const {
  std::vector<toml::Table> result;
  for (const Definition& definition : of(kind)) result.push_back(definition.table);
  return result;
}

const Definition* Definitions::find(const std::string& kind, std::string_view key) const {
  const auto found = std::ranges::find(of(kind), key, &Definition::key);
  return found == of(kind).end() ? nullptr : &*found;
}

}  // namespace warren::content
