// Random parties, monsters and interleavings, for properties.
#pragma once

#include <functional>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "game/game.hpp"

namespace warren {

// Uniform from `least` to `most`, however early in the run.
int any(int least, int most);

// A scenario file of 1 to 4 heroes and some monsters, at random speeds, with a random script. A
// failing property prints it, ready for `warren-server scenario`.
std::string any_scenario();

// Plays a random scenario, and shows each command that is not refused to `observe`.
using Observer =
    std::function<void(const World& before, const Command&, const Events&, const World& after)>;
void play_any_scenario(const Observer& observe);

}  // namespace warren
