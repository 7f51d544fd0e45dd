// Reads the species of monster.
#pragma once

#include <vector>

#include "game/state/content.hpp"
#include "toml/toml_table.hpp"

namespace warren::content {

// `content` must already have its items.
void read_species(const std::vector<toml::Table>& tables, game::Content& content);

// Sets whichever of level, armour_class, speed, experience, attacks and powers the table has.
void read_fighting_keys(const toml::Table& table, const game::Content& content,
                        game::Species& species);

inline constexpr int max_speed = 12'000;

}  // namespace warren::content
