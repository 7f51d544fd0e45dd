// A monster's steps.
#pragma once

#include <optional>

#include "game/stage.hpp"

namespace warren {

// One in a trap struggles in place of stepping, and gets free one time in 40.
void walk(const Stage& stage, Creature& monster, std::optional<Point> square);

void wander(const Stage& stage, Creature& monster);

}  // namespace warren
