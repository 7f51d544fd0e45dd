// Works out which tables of the built-in files and the mods are in effect, once replacements,
// changes and removals have been applied (docs/content.md, "Replacing, changing and removing").
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "content/loader.hpp"

namespace warren::content {

// "ability", "species" and so on, in alphabetical order.
[[nodiscard]] const std::vector<std::string>& definition_kinds();

struct Definition {
  toml::Table table;  // With its changes.
  toml::Token defined_at;
  bool is_replacement = false;
  std::vector<toml::Token> changed_at;

  [[nodiscard]] const std::string& key() const { return defined_at.text; }
  // True even if a mod has changed it.
  [[nodiscard]] bool is_built_in() const;
  [[nodiscard]] bool is_retired() const;
};

class Definitions {
 public:
  // Only the first `max_changes` of the changes are applied.
  explicit Definitions(const ContentFiles& files, std::size_t max_changes = SIZE_MAX);

  // These two give the order in which the definitions were written. Retired ones come last.
  [[nodiscard]] const std::vector<Definition>& of(const std::string& kind) const;
  [[nodiscard]] std::vector<toml::Table> tables(const std::string& kind) const;
  // Returns null if there is none.
  [[nodiscard]] const Definition* find(const std::string& kind, std::string_view key) const;
  // Where each change that was applied is written.
  [[nodiscard]] const std::vector<toml::Token>& changes() const { return changes_; }

 private:
  std::map<std::string, std::vector<Definition>> by_kind_;
  std::vector<toml::Token> changes_;
};

}  // namespace warren::content
