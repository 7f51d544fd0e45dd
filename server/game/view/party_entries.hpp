// The parts of a view that concern a hero's friends.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// A hero who is down or fallen is shown with no hit points.
[[nodiscard]] int shown_hp(const Creature& hero);

// Returns what every friend is shown of a hero.
[[nodiscard]] Companion companion_for(const World& world, const Creature& hero);
// Adds what a friend does for this viewer: their bonus and their offers.
void show_help_from(Companion& companion, const World& world, const Creature& helper,
                    const Creature& viewer);

[[nodiscard]] Teamwork teamwork_of(const World& world, const Creature& hero, bool shares_a_clock);

}  // namespace warren::game
