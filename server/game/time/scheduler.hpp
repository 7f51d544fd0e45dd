// Whose move it is, and what runs between moves. docs/time.md is the specification.
#pragma once

#include "core/action.hpp"
#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// An awaited hero acts, pays, and then waits for a pass.
void take_move(World& world, CreatureId hero, const Action& action, Events& events);

// Runs every clock that awaits nobody, regrouping as it goes, until each awaits somebody.
void run_until_awaited(World& world, Events& events);

// The hero steps out on their own move, so time already spent is played out first.
void ask_to_step_out(World& world, CreatureId hero, StepOutReason why);

// Brings back a hero who has stepped out, or withdraws their request to.
[[nodiscard]] bool can_come_back(const World& world, CreatureId hero);
void come_back(World& world, CreatureId hero, Events& events);

// Until this hero's move, every hero that their clock awaits steps out.
void go_on(World& world, CreatureId hero, Events& events);

}  // namespace warren::game
