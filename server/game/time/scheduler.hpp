// Decides whose move it is, and runs the game between moves. docs/time.md is the specification.
#pragma once

#include "core/action.hpp"
#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Performs the action of a hero whose move it is, and charges its movement points. The hero then
// waits for a pass.
void play_hero_move(World& world, CreatureId hero, const Action& action, Events& events);

// Runs every clock that is not waiting for a hero's move, regrouping the clocks as it goes, until
// every clock is waiting for one.
void run_until_awaited(World& world, Events& events);

// The hero steps out when it is next their move, so the time they have spent is played out first.
void ask_to_step_out(World& world, CreatureId hero, StepOutReason why);

// come_back() returns a hero who has stepped out to the map, or cancels a request to step out.
[[nodiscard]] bool can_come_back(const World& world, CreatureId hero);
void come_back(World& world, CreatureId hero, Events& events);

// Makes every hero whom this one is waiting for step out, and repeats until it waits for nobody.
void go_on(World& world, CreatureId hero, Events& events);

}  // namespace warren::game
