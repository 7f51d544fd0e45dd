// Somebody must be put on a level on which every square is taken.
#pragma once

#include <stdexcept>

namespace warren::game {

// A real level is too large for this, so there it is our bug. A scenario's map can be any size.
class NoRoom : public std::logic_error {
 public:
  NoRoom() : std::logic_error("a level with no room left") {}
};

}  // namespace warren::game
