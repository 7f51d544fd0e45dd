// Reads abilities, talents and combinations, and the short forms of an ability that items and
// species use.
#pragma once

#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// The content must have its traps already.
[[nodiscard]] game::Ability read_ability(const toml::Table& table, const game::Content& content);

// Reads the talents, and adds one that grants each ability whose key is not a talent's.
void read_talents(const std::vector<toml::Table>& tables, game::Content& content);

[[nodiscard]] game::Combination read_combination(const toml::Table& table);

// Reads the ability that an item has when it is used: the one that `use` names, or else the one
// that the item's own keys describe.
[[nodiscard]] game::Ability read_item_use(const toml::Table& table, const game::Content& content,
                                          Family family);

// Reads a species' `powers`, such as "breath burn 4d6", and then the abilities that it names.
[[nodiscard]] std::vector<game::Ability> read_powers(const toml::Table& table,
                                                     const game::Content& content);

// Reads the key `abilities`, which may be missing.
[[nodiscard]] std::vector<const game::Ability*> read_ability_list(const toml::Table& table,
                                                                  const game::Content& content);

}  // namespace warren::content
