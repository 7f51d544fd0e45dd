// How an item's effects reach their targets: at once, by bolt, by bouncing ray or in a burst.
#pragma once

#include <string>
#include <vector>

#include "game/stage.hpp"

namespace warren {

// Those for its blessing or curse, if it has any of its own.
[[nodiscard]] const Effects& effects_of(const Item& item);

// Whether all that it does is good for whoever it lands on, and it may be used on a friend.
[[nodiscard]] bool is_kindly(const Item& item);

// What its user must say. Of a kind that is unknown, only its family's usual question is asked.
[[nodiscard]] Needs needs_of(const World& world, const Item& item);

struct Aim {
  std::optional<Direction> direction;  // The user, if there is none.
  std::string choice;
};

// Each lets an item do what it does, and the party learns its kind if the user notices anything.
void release(const Stage& stage, Creature& user, const Item& item, const Aim& aim);
void splash(const Stage& stage, Creature& thrower, Creature& target, const Item& potion);

// The squares in a direction, as far as the range or the first that is not clear.
[[nodiscard]] std::vector<Point> path_from(const Level& level, Point start, Direction direction,
                                           int range);

// Those of the other side within a clear line and so many king's moves, lowest id first.
[[nodiscard]] std::vector<Creature*> foes_around(Level& level, const Creature& centre, int radius);

}  // namespace warren
