// Small worlds with much in them, for targets to start from.
#pragma once

#include <vector>

#include "scenario/scenario.hpp"

namespace warren::fuzz {

// Returns worlds with two heroes among a shop, a temple, a pet, foes and every kind of ground. Hero
// A's pack differs in each, and between them the packs hold every kind of item. Each world is
// waiting for a hero's move.
[[nodiscard]] const std::vector<scenario::Scenario>& rich_scenarios();

}  // namespace warren::fuzz
