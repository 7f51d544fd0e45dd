// One walk along a level's chain of monsters, with its early exit (docs/time.md, "The pass").
#pragma once

#include <functional>

#include "game/events/events.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

// What a monster does with an action that it has paid for. It may kill, summon or flag anybody.
using Behaviour = std::function<void(World&, const Clock&, CreatureId monster, Events&)>;

struct PassResult {
  bool monsters_can_act = false;  // One that acted has 12 points left.
  bool hero_left = false;
};

// Gives each of the clock's monsters one action at most. Heroes who leave are taken off `clock`.
PassResult run_pass(World& world, Clock& clock, const Behaviour& behave, Events& events);

}  // namespace warren::game
