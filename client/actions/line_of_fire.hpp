// Shows on the map where a shot would go.
#pragma once

#include <vector>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// Empty squares get a star, and the hero or a peaceful monster on the line is highlighted.
void draw_line_of_fire(draw::Canvas& canvas, const View& view, const std::vector<Point>& line);

// The same question, with the line drawn for as long as it is open.
[[nodiscard]] PromptResult with_line_of_fire(const UiContext& ui, std::vector<Point> line,
                                             PromptResult question);

}  // namespace warren::client
