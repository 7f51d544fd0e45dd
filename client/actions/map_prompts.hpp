// Prompts that point at the map: a direction or a square.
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

// Returns where a move or run key takes a cursor, or nothing for any other key.
[[nodiscard]] std::optional<Point> moved_cursor(const UiContext& ui, const Keystroke& key,
                                                Point from);

}  // namespace warren::client
