// The [monster.x] tables of a scenario.
#pragma once

#include <map>

#include "scenario/scenario.hpp"

namespace warren {

[[nodiscard]] Creature read_monster(const Table& table, char letter, Scenario& scenario);

// Once everybody and everything is on the map: owners, gear, offices and hiding places.
void place_monsters(const std::map<char, Table>& tables, Scenario& scenario);

}  // namespace warren
