#include "game/primitives/line_of_sight.hpp"

#include "core/lines.hpp"

namespace warren::game {

bool has_clear_line(const Level& level, Point from, Point to) {
  return is_line_open(from, to,
                      [&](Point square) { return is_clear(level.apparent_terrain(square)); });
}

bool has_line_of_sight(const Level& level, Point from, Point to) {
  return is_line_open(from, to, [&](Point square) { return !level.blocks_sight(square); });
}

}  // namespace warren::game
