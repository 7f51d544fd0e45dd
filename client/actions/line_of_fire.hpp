// Shows on the map where a shot would go.
#pragma once

#include <vector>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// Wraps a prompt so that the line of fire is drawn for as long as the prompt is open.
[[nodiscard]] PromptResult with_line_of_fire(const UiContext& ui, std::vector<Point> line,
                                             PromptResult question);

}  // namespace warren::client
