// A pass: one walk along a level's chain of monsters, which ends early if all of the clock's heroes
// leave (docs/time.md, "The pass").
#pragma once

#include <functional>

#include "game/events/events.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

// Runs one action that a monster has paid for. It may kill or summon creatures, or flag them to
// leave.
using MonsterActionCallback =
    std::function<void(World&, const Clock&, CreatureId monster, Events&)>;

struct PassResult {
  bool monsters_can_act = false;  // A monster that acted can still pay for another action.
  bool hero_left = false;
};

// Gives each of the clock's monsters at most one action. Heroes who leave are removed from `clock`.
PassResult run_pass(World& world, Clock& clock, const MonsterActionCallback& run_action,
                    Events& events);

}  // namespace warren::game
