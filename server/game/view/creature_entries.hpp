// Describes creatures for a view, using only what anybody could tell by looking at them.
#pragma once

#include <string>

#include "game/state/world.hpp"

namespace warren::game {

// The entry's danger rating uses the monster's level and the numbers of its species, and never its
// actual hit points.
[[nodiscard]] MapObject monster_entry(const World& world, const Creature& monster,
                                      const Creature& hero);
// True if monster_entry() gives the same for every hero on the monster's level.
[[nodiscard]] bool looks_the_same_to_all(const Creature& monster);
[[nodiscard]] MapObject tail_entry(const World& world, const Creature& worm, const Creature& hero);

// A hero's conditions, both as words for the status line and as values.
struct ShownCondition {
  std::string words;  // Such as "Hungry Burdened Confused".
  EnumSet<Condition> values;
};
[[nodiscard]] ShownCondition condition_of(const World& world, const Creature& hero);

}  // namespace warren::game
