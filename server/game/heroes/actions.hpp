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

// Picking a talent need not wait for the hero's move, so that choosing holds up no friend.
[[nodiscard]] inline bool needs_the_move(const Action& action) {
  return !std::holds_alternative<Learn>(action);
}

}  // namespace warren::game
