// The exception thrown when a creature must be placed on a level with no free square.
#pragma once

#include <stdexcept>

namespace warren::game {

// A generated level is too large to fill up, so there LevelFullError means a bug in the rules. A
// scenario's map can be of any size, so there it means a mistake in the scenario.
class LevelFullError : public std::logic_error {
 public:
  LevelFullError() : std::logic_error("a level with no room left") {}
};

}  // namespace warren::game
