// Reads the [monster.x] tables of a scenario.
#pragma once

#include <map>

#include "scenario/scenario.hpp"

namespace warren::scenario {

[[nodiscard]] game::Creature read_monster(const toml::Table& table, char letter,
                                          Scenario& scenario);

// Gives monsters their shops, altars, owners and hiding places. Call this once every creature and
// item is on the map.
void finish_monsters(const std::map<char, toml::Table>& tables, Scenario& scenario);

}  // namespace warren::scenario
