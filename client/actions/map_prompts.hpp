// Prompts that point at the map: a direction, a square or a target.
#pragma once

#include <functional>
#include <optional>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// Asks for a direction, given by a movement key or by a click on a square in that direction.
[[nodiscard]] PromptResult ask_direction(UiContext& ui, std::string question,
                                         std::function<PromptResult(Direction)> then);

// Asks for a square, with a cursor that describes whatever it is on. `enter_label` tells the player
// what Enter does, as in "goes there".
[[nodiscard]] PromptResult ask_square(UiContext& ui, std::string enter_label,
                                      std::function<PromptResult(Point)> then);

struct AimOptions {
  std::string verb;
  // An optional key that aims at the hero's own square, with no direction.
  std::string own_square_key;
  std::string own_square_meaning;
  Targeting targeting;
};

// Asks where to aim. The nearest foe in line is selected at first, and the line of fire is shown. A
// direction key shoots at once.
[[nodiscard]] PromptResult ask_aim(UiContext& ui, AimOptions options,
                                   std::function<PromptResult(std::optional<Direction>)> then);

}  // namespace warren::client
