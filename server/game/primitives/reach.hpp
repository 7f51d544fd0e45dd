// The one place that decides what a creature can reach and sense in its present state. Commands,
// missiles, effects and the view all ask here. docs/monsters.md has the rules as a table.
#pragma once

#include <vector>

#include "game/state/commands.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// What an action may need of a creature's body and senses.
enum class Capability : std::uint8_t {
  read,
  reach_out,  // To the squares around it, and whoever is on them.
  touch_floor,
  walk,
  climb,
  descend,
};

// The reason why a creature lacks an ability just now, if it does.
[[nodiscard]] CheckResult check_capability(const Level& level, const Creature& creature,
                                           Capability ability);

[[nodiscard]] inline bool is_able_to(const Level& level, const Creature& creature,
                                     Capability ability) {
  return !check_capability(level, creature, ability);
}

// Whether a hero can tell what lies or is written on the floor, by sight or by touch.
[[nodiscard]] bool senses_floor(const Level& level, const Creature& hero);

// False if either of the two is inside some third creature.
[[nodiscard]] bool can_affect(const Level& level, const Creature& one, const Creature& other);

// The square on which a blow in a direction falls. From inside a monster, it is that monster's.
[[nodiscard]] Point square_towards(const Level& level, const Creature& creature,
                                   Direction direction);

// The squares that a shot crosses, as far as its range or the first square that is not clear. From
// inside a monster, only that monster's square.
[[nodiscard]] std::vector<Point> path_of_shot(const Level& level, const Creature& shooter,
                                              Direction direction, int range);

// Whether a creature is alert and free to get out of a shot's way. An attack rouses its target, so
// this must be asked before the attack begins.
[[nodiscard]] bool can_dodge(const Creature& creature);

}  // namespace warren::game
