// The [monster.x] tables of a scenario.
#pragma once

#include <map>

#include "scenario/scenario.hpp"

namespace warren::scenario {

[[nodiscard]] game::Creature read_monster(const toml::Table& table, char letter,
                                          Scenario& scenario);

// Once everybody and everything is on the map: owners, gear, offices and hiding places.
void place_monsters(const std::map<char, toml::Table>& tables, Scenario& scenario);

}  // namespace warren::scenario
