#include "draw/view_drawing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "draw/panel_drawing.hpp"

namespace warren::draw {
namespace {

constexpr Style condition_style{Colour::red, Emphasis::bold};

std::string warnings_of(const Status& status) {
  if (status.bill == 0) return status.condition;
  return fmt::format("Bill:{}{}{}", status.bill, status.condition.empty() ? "" : " ",
                     status.condition);
}

// Whether the warnings fitted too.
bool draw_status(Canvas& canvas, const Status& status, int row) {
  Point at = canvas.write({0, row}, status.name, bold_style);
  at = canvas.write(at, fmt::format("  Dlvl:{} ", status.depth));
  at = canvas.write(at, fmt::format("HP:{}({})", status.hp, status.max_hp),
                    health_style(status.hp, status.max_hp));
  at = canvas.write(
      at, fmt::format(" St:{} AC:{} Xp:{}/{} $:{} T:{}  ", status.strength, status.armour_class,
                      status.level, status.experience, status.gold, status.turn));
  const std::string warnings = warnings_of(status);
  if (at.x + columns_of(warnings) > map_width) return false;
  canvas.write(at, warnings, condition_style);
  return true;
}

// These two draw only what fits before a column.
Point draw_party(Canvas& canvas, const View& view, Point at, int end) {
  for (const Companion& companion : view.party) {
    const std::string health = fmt::format("{}/{}", companion.hp, companion.max_hp);
    std::string place;
    if (companion.depth != view.status.depth) place = fmt::format(" on level {}", companion.depth);
    if (companion.stepped_out) place += " (out)";
    if (at.x + columns_of(companion.name) + 1 + std::ssize(health) + std::ssize(place) > end) break;
    at = canvas.write(at, companion.name + ' ', {Colour::cyan});
    at = canvas.write(at, health, health_style(companion.hp, companion.max_hp));
    at = canvas.write(at, place + "  ");
  }
  return at;
}

Point draw_foes(Canvas& canvas, const View& view, Point at, int end) {
  for (const auto& [square, thing] : visible_objects(view, {MapObjectKind::monster})) {
    const bool is_dire = is_deadly(*thing, view.status);
    const std::string text = ' ' + describe(*thing) + (is_dire ? ", deadly" : "");
    if (at.x + 1 + columns_of(text) > end) break;
    const Cell glyph = cell_for(*thing, view);
    at = canvas.write(at, glyph.text, glyph.style);
    at = canvas.write(at, text + "  ", is_dire ? Style{Colour::red} : Style{});
  }
  return at;
}

void draw_last_line(Canvas& canvas, const View& view, const ViewOverlay& remarks, Point at) {
  constexpr int end = map_width - 1;
  if (!remarks.prompt.empty()) at = canvas.write(at, remarks.prompt + "  ", alert_style);
  const int trouble_column = std::max(0, end - columns_of(remarks.connection_status));
  // If the prompt leaves it no room, the trouble goes on the last row of the map.
  const int trouble_row = at.x - 2 > trouble_column ? at.y - 2 : at.y;
  if (layout_of(canvas.size()).side.is_empty())
    at = draw_foes(canvas, view, draw_party(canvas, view, at, trouble_column), trouble_column);
  if (const int column = trouble_column - columns_of(remarks.hint); at.x <= column)
    canvas.write({column, at.y}, remarks.hint, dim_style);
  canvas.write({trouble_column, trouble_row}, remarks.connection_status,
               {Colour::plain, Emphasis::reverse});
}

}  // namespace

void draw_view(Canvas& canvas, const View& view, const ViewOverlay& remarks) {
  const Layout layout = layout_of(canvas.size());
  draw_messages(canvas, view, remarks.note);
  draw_map(canvas, view);
  draw_notices(canvas, view, remarks.notices);
  Point last_line{0, layout.last_row};
  if (!draw_status(canvas, view.status, layout.status_row)) {
    last_line = canvas.write(last_line, warnings_of(view.status) + "  ", condition_style);
  }
  draw_last_line(canvas, view, remarks, last_line);

  if (!layout.side.is_empty()) {
    draw_panel(canvas, view, layout.side);
    if (!layout.below.is_empty()) draw_log(canvas, view, layout.below);
  } else if (!layout.below.is_empty()) {
    draw_panel(canvas, view, layout.below);
  }
}

void draw_notice(Canvas& canvas, const std::string& text) {
  int row = 0;
  for (const std::string& line : wrap(text, canvas.size().columns)) canvas.write({0, row++}, line);
}

void draw_too_small(Canvas& canvas) {
  draw_notice(canvas, fmt::format("This window is too small: Warren needs {}x{}, and it is {}x{}.",
                                  min_screen_size.columns, min_screen_size.rows,
                                  canvas.size().columns, canvas.size().rows));
}

std::vector<std::string> companions_who(const View& view, bool Companion::*flag) {
  std::vector<std::string> names;
  for (const Companion& companion : view.party) {
    if (companion.*flag) names.push_back(companion.name);
  }
  return names;
}

}  // namespace warren::draw
