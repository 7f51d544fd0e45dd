// What a hero can do with a move. Each action is checked in full before any of it happens.
#pragma once

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] CheckResult check_action(const World& world, const Creature& hero,
                                       const Action& action);

void perform_action(World& world, Creature& hero, const Action& action, Events& events);

[[nodiscard]] bool takes_time(const Creature& hero, const Action& action);

// Picking a talent and making an offer need not wait for the hero's move, so they hold up no
// friend. Nor does anything that a hero with a plight does, since they never have the move.
[[nodiscard]] bool needs_the_move(const Creature& hero, const Action& action);

}  // namespace warren::game
