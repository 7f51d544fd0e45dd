// Fills a level that has been dug: stairs, fountains, traps, treasure and monsters.
#pragma once

#include <optional>

#include "game/primitives/quests.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Adds everything that a level holds for a party of one, apart from what is in its drawn rooms.
// `goal` is the square that one of those has for the way on, if any has.
void populate_level(World& world, Level& level, const LevelPlan& plan, std::optional<Point> goal,
                    Rng& rng);

// Adds or takes away monsters and loot, as the quest and the challenges ask. It comes last, so that
// a seed gives the same map whatever they are.
void adjust_population(World& world, Level& level, const RuleChanges& rules, Rng& rng);

// Adds more monsters and loot, for one more hero.
void populate_for_extra_hero(World& world, Level& level, Rng& rng);

}  // namespace warren::game
