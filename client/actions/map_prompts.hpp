// Prompts that point at the map: a direction, a square or a target.
#pragma once

#include <functional>
#include <optional>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// By a key, or a click on a square that lies that way.
[[nodiscard]] PromptResult ask_direction(UiContext& ui, std::string question,
                                         std::function<PromptResult(Direction)> then);

// With a cursor, which describes whatever it is on. `use` says what Enter does.
[[nodiscard]] PromptResult ask_square(UiContext& ui, std::string use,
                                      std::function<PromptResult(Point)> then);

struct AimOptions {
  std::string verb;
  std::string own_square_key;  // If there is one, it gives no direction.
  std::string own_square_meaning;
  Targeting targeting;
};

// It starts on the nearest foe that is in line, and shows the way there. A direction shoots at
// once.
[[nodiscard]] PromptResult ask_aim(UiContext& ui, AimOptions aiming,
                                   std::function<PromptResult(std::optional<Direction>)> then);

}  // namespace warren::client
