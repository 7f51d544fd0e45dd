// Small worlds with much in them, for targets to start from.
#pragma once

#include <vector>

#include "scenario/scenario.hpp"

namespace warren::fuzz {

// Two heroes among a shop, a temple, a pet, foes and every kind of ground. The worlds differ in
// their packs, which between them hold every kind of item. Each awaits a hero.
[[nodiscard]] const std::vector<scenario::Scenario>& rich_scenarios();

}  // namespace warren::fuzz
