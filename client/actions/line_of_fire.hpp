// Shows on the map where a shot would go.
#pragma once

#include <vector>

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

// Empty squares get a star, and the hero or a peaceful monster on the line is highlighted.
void draw_line_of_fire(Canvas& canvas, const View& view, const std::vector<Point>& line);

// The same question, with the line drawn for as long as it is open.
[[nodiscard]] Reply with_line_of_fire(const Desk& desk, std::vector<Point> line, Reply question);

}  // namespace warren
