// What ends a monster's sleep, short of a blow.
#pragma once

#include "game/stage.hpp"

namespace warren {

// Whether any hero, on any clock, disturbs a sleeper this time.
[[nodiscard]] bool is_disturbed(const Level& level, const Creature& monster, Rng& rng);

void wake(const Stage& stage, Creature& monster);

// Wakes all within so many king's moves, through walls too.
void make_noise(const Stage& stage, Point source, int radius);

}  // namespace warren
