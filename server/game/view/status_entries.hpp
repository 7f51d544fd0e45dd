// The part of a view that says how a hero is, and where.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] Standing standing_of(const World& world, const Creature& hero);

// Status::teamwork and Status::altar_god are left blank.
[[nodiscard]] Status status_of(const World& world, const Creature& hero);

}  // namespace warren::game
