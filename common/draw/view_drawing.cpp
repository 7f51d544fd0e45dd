#include "draw/view_drawing.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"

namespace warren {
namespace {

constexpr int most_message_rows = 5;
constexpr Style condition_style{Colour::red, Emphasis::bold};

Cell cell_for(Tile tile) {
  const Style plain = tile.in_sight ? Style{} : dim_style;
  const Style wood{Colour::yellow, plain.emphasis};
  switch (tile.terrain) {
    case Terrain::horizontal_wall: return {"-", plain};
    case Terrain::vertical_wall: return {"|", plain};
    case Terrain::floor:
    case Terrain::doorway: return {".", plain};
    case Terrain::corridor: return {"#", plain};
    case Terrain::open_door: return {"'", wood};
    case Terrain::closed_door: return {"+", wood};
    case Terrain::locked_door: return {"+", {Colour::red, plain.emphasis}};
    case Terrain::water: return {"}", {Colour::blue, plain.emphasis}};
    case Terrain::fountain: return {"{", {Colour::cyan, plain.emphasis}};
    // These are bold so that, even without colour, lava is not water and a grave is no wall.
    case Terrain::lava: return {"}", {Colour::red, Emphasis::bold}};
    case Terrain::grave: return {"|", {Colour::magenta, Emphasis::bold}};
    case Terrain::altar: return {"_", bold_style};
    case Terrain::stairs_up: return {"<", bold_style};
    case Terrain::stairs_down: return {">", bold_style};
    case Terrain::rock:
    case Terrain::stone: break;
  }
  return {};
}

// In company your own @ is set off by more than its colour.
Style style_for(const Thing& thing, const View& view) {
  if (thing.kind == ThingKind::self) {
    return {Colour::plain, view.party.empty() ? Emphasis::bold : Emphasis::reverse};
  }
  if (thing.kind == ThingKind::pet) return {thing.colour, Emphasis::reverse};
  if (thing.kind == ThingKind::peaceful) return {thing.colour, Emphasis::underline};
  if (thing.kind == ThingKind::item) return {thing.colour};
  return {thing.colour, thing.asleep ? Emphasis::normal : Emphasis::bold};
}

void draw_map(Canvas& canvas, const View& view, int top) {
  for (const Point square : all_points) {
    const Cell cell = cell_for(view.map[square]);
    if (cell.text != " ") canvas.write({square.x, top + square.y}, cell.text, cell.style);
  }
  for (const auto& [square, thing] : view.things) {
    const std::string glyph = columns_of(thing.glyph) == 1 ? thing.glyph : "?";
    canvas.write({square.x, top + square.y}, glyph, style_for(thing, view));
  }
}

// The messages of this turn stand out, and those of the turns just before linger, dimmed. If there
// are too many the oldest go, and the log still has them.
void draw_messages(Canvas& canvas, const View& view, const std::string& aside, int rows) {
  constexpr int lingering_turns = 5;
  std::vector<std::vector<Cell>> lines;
  int used = 0;
  const auto add = [&](const std::string& text, Style style) {
    for (std::string& piece : wrap(text, canvas.size().columns)) {
      if (lines.empty() || used + columns_of(piece) > canvas.size().columns) {
        lines.emplace_back();
        used = 0;
      }
      used += columns_of(piece) + 1;
      lines.back().push_back({std::move(piece), style});
    }
  };
  int turn = 0;
  for (const Message& message : view.log) {
    const std::int64_t age = std::int64_t{view.status.turn} - message.turn;
    if (age > lingering_turns) continue;
    if (std::exchange(turn, message.turn) != message.turn) used = canvas.size().columns;
    add(message.text, age == 0 ? Style{} : dim_style);
  }
  add(aside, {Colour::yellow});

  const int first = std::max(0, static_cast<int>(lines.size()) - rows);
  for (int line = first; line < std::ssize(lines); ++line) {
    Point at{0, line - first};
    for (const Cell& piece : lines[line]) at = canvas.write(at, piece.text + ' ', piece.style);
  }
}

Style health_style(int hp, int max_hp) {
  if (std::int64_t{3} * hp < max_hp) return {Colour::red, Emphasis::bold};
  return std::int64_t{3} * hp < std::int64_t{2} * max_hp ? Style{Colour::yellow} : Style{};
}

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
  if (at.x + columns_of(warnings) > canvas.size().columns) return false;
  canvas.write(at, warnings, condition_style);
  return true;
}

Point draw_party(Canvas& canvas, const View& view, Point at) {
  for (const Companion& companion : view.party) {
    at = canvas.write(at, companion.name + ' ', {Colour::cyan});
    at = canvas.write(at, fmt::format("{}/{}", companion.hp, companion.max_hp),
                      health_style(companion.hp, companion.max_hp));
    if (companion.depth != view.status.depth) {
      at = canvas.write(at, fmt::format(" on level {}", companion.depth));
    }
    at = canvas.write(at, companion.stepped_out ? " (out)  " : "  ");
  }
  return at;
}

void draw_last_line(Canvas& canvas, const View& view, const Remarks& remarks, Point at) {
  if (!remarks.prompt.empty()) {
    at = canvas.write(at, remarks.prompt, {Colour::yellow, Emphasis::bold});
    at.x += 2;
  }
  at = draw_party(canvas, view, at);
  const int hint_column = least_screen.columns - 1 - columns_of(remarks.hint);
  if (at.x <= hint_column) canvas.write({hint_column, at.y}, remarks.hint, dim_style);
}

}  // namespace

int top_of_map(Size screen) {
  return std::clamp(2 + screen.rows - least_screen.rows, 2, most_message_rows) - 1;
}

void draw_view(Canvas& canvas, const View& view, const Remarks& remarks) {
  // The last row of messages shares the map's top row, which levels leave empty.
  const int map_top = top_of_map(canvas.size());
  draw_messages(canvas, view, remarks.aside, map_top + 1);
  draw_map(canvas, view, map_top);
  Point last_line{0, map_top + map_height + 1};
  if (!draw_status(canvas, view.status, map_top + map_height)) {
    last_line = canvas.write(last_line, warnings_of(view.status) + "  ", condition_style);
  }
  draw_last_line(canvas, view, remarks, last_line);
}

std::vector<std::string> companions_who(const View& view, bool Companion::*flag) {
  std::vector<std::string> names;
  for (const Companion& companion : view.party) {
    if (companion.*flag) names.push_back(companion.name);
  }
  return names;
}

}  // namespace warren
