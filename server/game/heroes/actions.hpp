// What a hero can do with a move. Each action is checked in full before any of it happens.
#pragma once

#include <optional>

#include "game/commands.hpp"
#include "game/events.hpp"
#include "game/state/world.hpp"

namespace warren {

[[nodiscard]] std::optional<Refusal> check_action(const Level& level, const Creature& hero,
                                                  const Action& action);

void perform_action(World& world, Level& level, Creature& hero, const Action& action,
                    Events& events);

}  // namespace warren
