// Generates random parties, monsters and orders of play, for property tests.
#pragma once

#include <functional>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"
#include "support/properties.hpp"

namespace warren::game {

// Returns a scenario file of 1 to 4 heroes and some monsters, at random speeds, with a random
// script. A failing property prints the file, ready for `warren-server scenario`.
std::string any_scenario();

// Plays a random scenario, and shows each command that is not refused to `observe`.
using Observer =
    std::function<void(const World& before, const Command&, const Events&, const World& after)>;
void play_any_scenario(const Observer& observe);

}  // namespace warren::game
