// Draws part of a level as text, with every secret on show.
#pragma once

#include <string>

#include "game/generation/area.hpp"
#include "game/state/level.hpp"

namespace warren::modding {

// Returns the map, and under it a list of what each glyph stands for. Secret doors, locked doors
// and lava are S, L and ~, as in a room's map.
[[nodiscard]] std::string draw_area(const game::Content& content, const game::Level& level,
                                    const game::Area& area);

}  // namespace warren::modding
