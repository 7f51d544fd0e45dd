// What a hero can do with a move. Each action is checked in full before any of it happens.
#pragma once

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] CheckResult check_action(const World& world, const Creature& hero,
                                       const Action& action);

void perform_action(World& world, Creature& hero, const Action& action, Events& events);

[[nodiscard]] inline bool takes_time(const Action& action) {
  return !std::holds_alternative<Call>(action);
}

}  // namespace warren::game
