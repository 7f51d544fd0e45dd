// Prompts that point at the map: a direction, a square or a target.
#pragma once

#include <functional>
#include <optional>

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

// By a key, or a click on a square that lies that way.
[[nodiscard]] Reply ask_direction(Desk& desk, std::string question,
                                  std::function<Reply(Direction)> then);

// With a cursor, which describes whatever it is on. `use` says what Enter does.
[[nodiscard]] Reply ask_square(Desk& desk, std::string use, std::function<Reply(Point)> then);

struct Aiming {
  std::string verb;
  std::string own_square_key;  // If there is one, it gives no direction.
  std::string own_square_meaning;
  Targeting targeting;
};

// It starts on the nearest foe that is in line, and shows the way there. A direction shoots at
// once.
[[nodiscard]] Reply ask_aim(Desk& desk, Aiming aiming,
                            std::function<Reply(std::optional<Direction>)> then);

}  // namespace warren
