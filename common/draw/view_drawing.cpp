#include "draw/view_drawing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"
#include "draw/panel_drawing.hpp"

namespace warren::draw {
namespace {

constexpr Style condition_style{Colour::red, Emphasis::bold};

std::string hazard_warning(const View& view) {
  const std::optional<Point> here = view.self();
  if (!here || !view.has_harmful_hazard_at(*here)) return "";
  const LegendEntry& hazard = *view.hazard_at(*here);
  return hazard.is(LegendMark::announced) ? "A blow is coming: move!"
                                          : fmt::format("In {}: move!", hazard.name);
}

std::string warnings_of(const View& view) {
  const Status& status = view.status;
  const std::string bill = status.bill != 0 ? fmt::format("Bill:{}", status.bill) : "";
  std::string text = hazard_warning(view);
  for (const std::string& part : {bill, status.condition})
    text += (text.empty() || part.empty() ? "" : " ") + part;
  return text;
}

// The name goes at the right end of the row, if there is room for it after `at`.
void draw_region_name(Canvas& canvas, const RegionInfo& region, Point at) {
  const int column = map_width - 1 - columns_of(region.name);
  if (column > at.x + 1) canvas.write({column, at.y}, capitalised(region.name), {region.colour});
}

// Returns false if the warnings did not fit on the row, and so were not drawn.
bool draw_status(Canvas& canvas, const View& view, int row) {
  const Status& status = view.status;
  Point at = canvas.write({0, row}, status.name, bold_style);
  at = canvas.write(at, fmt::format("  Dlvl:{}{} ", status.depth, status.branch != 0 ? "b" : ""));
  at = canvas.write(at, fmt::format("HP:{}({})", status.hp, status.max_hp),
                    health_style(status.hp, status.max_hp));
  at = canvas.write(
      at, fmt::format(" St:{} AC:{} Xp:{}/{} $:{} T:{}  ", status.strength, status.armour_class,
                      status.level, status.experience, status.gold, status.turn));
  const std::string warnings = warnings_of(view);
  if (at.x + columns_of(warnings) > map_width) return false;
  draw_region_name(canvas, status.region, canvas.write(at, warnings, condition_style));
  return true;
}

// The next four functions draw only what fits before column `end`, and return the next cell.
Point draw_boss(Canvas& canvas, const BossInfo& boss, Point at, int end) {
  if (boss.name.empty()) return at;
  std::string gauge = ' ' + health_bar(boss.hp_percent, 100);
  if (boss.phases > 1) gauge += fmt::format(" phase {}/{}", boss.phase, boss.phases);
  for (const std::string& name : {capitalised(boss.name), std::string("Boss")}) {
    if (at.x + columns_of(name + gauge) <= end)
      return canvas.write(canvas.write(at, name + gauge, {Colour::magenta, Emphasis::bold}), "  ");
  }
  return at;
}

Point draw_party(Canvas& canvas, const View& view, Point at, int end) {
  for (const Companion& companion : view.party) {
    const std::string health = fmt::format("{}/{}", companion.hp, companion.max_hp);
    std::string place;
    if (companion.level_id() != view.status.level_id())
      place = " on " + describe_level(companion.level_id());
    if (companion.stepped_out) place += " (out)";
    if (at.x + columns_of(companion.name) + 1 + std::ssize(health) + std::ssize(place) > end) break;
    at = canvas.write(at, companion.name + ' ', {Colour::cyan});
    at = canvas.write(at, health, health_style(companion.hp, companion.max_hp));
    at = canvas.write(at, place + "  ");
  }
  return at;
}

// Foes with an opening come first, and lose their other words if there is no room for both.
Point draw_foes(Canvas& canvas, const View& view, Point at, int end) {
  const Finishers finishers = finishers_of(view);
  std::vector<VisibleObject> foes = visible_objects(view, {MapObjectKind::monster});
  std::ranges::stable_partition(foes, [&](const VisibleObject& foe) {
    return !describe_opening(*foe.thing, finishers).empty();
  });
  for (const auto& [square, thing] : foes) {
    const bool is_deadly_foe = is_deadly(*thing, view.status);
    const std::string opening = describe_opening(*thing, finishers);
    std::string text = ' ' + describe(*thing) + (is_deadly_foe ? ", deadly" : "");
    const auto fits = [&] { return at.x + 1 + columns_of(text + opening) <= end; };
    if (!opening.empty()) text += ", ";
    if (!opening.empty() && !fits()) text = " ";
    if (!fits()) break;
    const Cell glyph = cell_for(*thing, view);
    at = canvas.write(at, glyph.text, glyph.style);
    at = canvas.write(at, text, is_deadly_foe ? Style{Colour::red} : Style{});
    at = canvas.write(canvas.write(at, opening, alert_style), "  ");
  }
  return at;
}

Point draw_gear_underfoot(Canvas& canvas, const View& view, Point at, int end) {
  for (const auto& [letter, entry] : view.floor) {
    const std::string text = entry.name + ": " + entry.comparison;
    if (!entry.comparison.empty() && at.x + columns_of(text) <= end)
      at = canvas.write(at, text + "  ", {Colour::green});
  }
  return at;
}

void draw_last_line(Canvas& canvas, const View& view, const ViewOverlay& overlay, Point at) {
  constexpr int end = map_width - 1;
  const Layout layout = layout_of(canvas.size());
  if (!overlay.prompt.empty()) at = canvas.write(at, overlay.prompt + "  ", alert_style);
  const int connection_column = std::max(0, end - columns_of(overlay.connection_status));
  // If the prompt leaves no room for the connection status, that goes above the ability bar.
  const int connection_row = at.x - 2 > connection_column ? layout.bar_row - 1 : at.y;
  at = draw_boss(canvas, view.status.boss, at, connection_column);
  if (layout.side.is_empty())
    at =
        draw_foes(canvas, view, draw_party(canvas, view, at, connection_column), connection_column);
  at = draw_gear_underfoot(canvas, view, at, connection_column);
  if (const int column = connection_column - columns_of(overlay.hint); at.x <= column)
    canvas.write({column, at.y}, overlay.hint, dim_style);
  canvas.write({connection_column, connection_row}, overlay.connection_status,
               {Colour::plain, Emphasis::reverse});
}

}  // namespace

void draw_view(Canvas& canvas, const View& view, const ViewOverlay& overlay) {
  const Layout layout = layout_of(canvas.size());
  draw_messages(canvas, view, overlay.note);
  draw_map(canvas, view);
  draw_opening_flags(canvas, view);
  draw_ability_bar(canvas, view, overlay.bar_keys);
  draw_notices(canvas, view, overlay.notices);
  Point last_line{0, layout.last_row};
  if (!draw_status(canvas, view, layout.status_row)) {
    last_line = canvas.write(last_line, warnings_of(view) + "  ", condition_style);
  }
  draw_last_line(canvas, view, overlay, last_line);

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
