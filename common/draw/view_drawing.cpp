#include "draw/view_drawing.hpp"

#include <algorithm>
#include <array>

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

std::array<Notice, 4> status_parts(const Status& status) {
  return {
      {{status.name, bold_style},
       {fmt::format("  Dlvl:{}{} ", status.depth, status.branch != 0 ? "b" : "")},
       {fmt::format("HP:{}({})", status.hp, status.max_hp), health_style(status.hp, status.max_hp)},
       {fmt::format(" St:{} AC:{} Xp:{}/{} $:{} T:{}  ", status.strength, status.armour_class,
                    status.level, status.experience, status.gold, status.turn)}}};
}

// Returns the warnings if the status line has no room for them. They then start the last line.
std::string overflowing_warnings(const View& view) {
  const std::string warnings = warnings_of(view);
  int columns = columns_of(warnings);
  for (const Notice& part : status_parts(view.status)) columns += columns_of(part.text);
  return columns > map_width ? warnings + "  " : "";
}

void draw_status(Canvas& canvas, const View& view, int row) {
  Point at{0, row};
  for (const auto& [text, style] : status_parts(view.status)) at = canvas.write(at, text, style);
  if (!overflowing_warnings(view).empty()) return;
  draw_region_name(canvas, view.status.region,
                   canvas.write(at, warnings_of(view), condition_style));
}

// "5/9", with a + if the friend gives the hero a bonus; or the friend's plight.
Notice short_health_of(const Companion& companion) {
  switch (companion.plight) {
    case Plight::down: return {fmt::format("DOWN({})", companion.turns_left), condition_style};
    case Plight::fallen: return {fmt::format("fallen({})", companion.turns_left), dim_style};
    case Plight::arriving: return {fmt::format("arriving({})", companion.turns_left), dim_style};
    case Plight::none: break;
  }
  return {
      fmt::format("{}/{}{}", companion.hp, companion.max_hp, companion.bonus.empty() ? "" : "+"),
      health_style(companion.hp, companion.max_hp)};
}

std::string short_notes_on(const Companion& companion, const View& view) {
  const bool is_on_a_level = companion.plight == Plight::none || companion.plight == Plight::down;
  std::string notes;
  if (is_on_a_level && companion.level_id() != view.status.level_id())
    notes = " on " + describe_level(companion.level_id());
  if (companion.stepped_out) notes += " (out)";
  return companion.offers.empty() ? notes : notes + " (offers)";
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

// Friends who are down come first, so that they are never the ones left out.
Point draw_party(Canvas& canvas, const View& view, Point at, int end) {
  std::vector<Companion> party = view.party;
  std::ranges::stable_partition(party,
                                [](const Companion& one) { return one.plight == Plight::down; });
  for (const Companion& companion : party) {
    const Notice health = short_health_of(companion);
    const std::string notes = short_notes_on(companion, view);
    if (at.x + columns_of(companion.name) + 1 + columns_of(health.text + notes) > end) break;
    at = canvas.write(at, companion.name + ' ', {Colour::cyan});
    at = canvas.write(at, health.text, health.style);
    at = canvas.write(at, notes + "  ");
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
  draw_status(canvas, view, layout.status_row);
  draw_last_line(canvas, view, overlay,
                 canvas.write({0, layout.last_row}, overflowing_warnings(view), condition_style));

  if (!layout.side.is_empty()) {
    draw_panel(canvas, view, layout.side);
    if (!layout.below.is_empty()) draw_log(canvas, view, layout.below);
  } else if (!layout.below.is_empty()) {
    draw_panel(canvas, view, layout.below);
  }
}

int columns_for_prompt(const View& view) {
  return map_width - 1 - columns_of(overflowing_warnings(view));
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
