#include "draw/map_drawing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "draw/layout.hpp"

namespace warren::draw {
namespace {

std::string one_column(const std::string& glyph) { return columns_of(glyph) == 1 ? glyph : "?"; }

Cell cell_for_terrain(Tile tile, Colour wall_colour) {
  const Style plain = tile.in_sight ? Style{} : dim_style;
  const Style wood{Colour::yellow, plain.emphasis};
  const Style wall{wall_colour, plain.emphasis};
  switch (tile.terrain) {
    case Terrain::horizontal_wall: return {"-", wall};
    case Terrain::vertical_wall: return {"|", wall};
    case Terrain::floor:
    case Terrain::doorway: return {".", plain};
    case Terrain::corridor: return {"#", plain};
    case Terrain::open_door: return {"'", wood};
    case Terrain::closed_door: return {"+", wood};
    case Terrain::water: return {"}", {Colour::blue, plain.emphasis}};
    case Terrain::fountain: return {"{", {Colour::cyan, plain.emphasis}};
    // These styles tell a locked door from a closed one, lava from water and a grave from a wall,
    // even without colour.
    case Terrain::locked_door: return {"+", {Colour::red, Emphasis::underline}};
    case Terrain::lava: return {"}", {Colour::red, Emphasis::reverse}};
    case Terrain::grave: return {"|", {Colour::magenta, Emphasis::underline}};
    case Terrain::altar: return {"_", bold_style};
    case Terrain::stairs_up: return {"<", bold_style};
    case Terrain::stairs_down: return {">", bold_style};
    case Terrain::chasm: return {"`", {Colour::blue, plain.emphasis}};
    case Terrain::obstacle: return {"0", bold_style};
    case Terrain::rock:
    case Terrain::stone: break;
  }
  return {};
}

// In a party, the player's own @ is in reverse video, so that it differs by more than colour.
Style style_for(const MapObject& thing, const View& view) {
  const bool is_down = thing.is(Mark::down);
  if (thing.kind == MapObjectKind::self) {
    return {is_down ? Colour::red : Colour::plain,
            view.party.empty() ? Emphasis::bold : Emphasis::reverse};
  }
  if (is_down) return {Colour::red, Emphasis::underline};
  if (thing.kind == MapObjectKind::pet) return {thing.colour, Emphasis::reverse};
  if (thing.kind == MapObjectKind::peaceful) return {thing.colour, Emphasis::underline};
  if (thing.kind == MapObjectKind::item) {
    // A ring must not pass for a bridge, nor an amulet for foliage.
    const bool looks_like_ground = std::ranges::any_of(
        view.ground_legend, [&](const LegendEntry& ground) { return ground.glyph == thing.glyph; });
    return {thing.colour, looks_like_ground ? Emphasis::bold : Emphasis::normal};
  }
  return {thing.colour, thing.asleep ? Emphasis::normal : Emphasis::bold};
}

// True if the wall on `square` joins the next square in a direction. Walls join only alongside open
// ground, or a thick wall would be drawn as a lattice.
bool wall_continues(const View& view, Point square, Direction way) {
  const Terrain next = view.terrain(square + way);
  if (!is_wall(next) && !is_door(next) && next != Terrain::doorway) return false;
  return std::ranges::any_of(std::array{-2, -1, 1, 2}, [&](int eighths) {
    return !is_rock_or_wall(view.terrain(square + turned(way, eighths)));
  });
}

std::string unicode_wall(const View& view, Point square) {
  // Indexed by the directions in which the wall continues: 1 north, 2 east, 4 south, 8 west.
  constexpr std::array glyphs{"─", "│", "─", "└", "│", "│", "┌", "├",
                              "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  std::size_t ways = 0;
  for (std::size_t i = 0; i < straight_directions.size(); ++i) {
    if (wall_continues(view, square, straight_directions.at(i))) ways |= 1U << i;
  }
  return glyphs.at(ways == 0 && view.terrain(square) == Terrain::vertical_wall ? 1 : ways);
}

// Returns what would harm the hero on a square, or null. A blow that is announced counts unless it
// is known to spare them.
const LegendEntry* danger_at(const View& view, Point square) {
  const LegendEntry* hazard = view.hazard_at(square);
  const bool is_marked =
      hazard != nullptr && hazard->is(LegendMark::announced) && !hazard->is(LegendMark::spares_you);
  return is_marked ? hazard : view.harm_at(square);
}

// The stairs of a branch are underlined, to tell them from the main stairs without colour.
Emphasis emphasis_of_ground(const LegendEntry& ground, Tile tile) {
  if (ground.is(LegendMark::leads_to_branch)) return Emphasis::underline;
  if (tile.terrain == Terrain::obstacle) return Emphasis::bold;
  return tile.in_sight ? Emphasis::normal : Emphasis::dim;
}

// A hazard that is harmless to the hero is underlined, or a cloud would look like a corridor. It
// does not hide an obstacle or the stairs.
Cell cell_for_empty_square(const View& view, Point square, LineCharset charset) {
  if (const LegendEntry* danger = danger_at(view, square))
    return {one_column(danger->glyph), {danger->colour, Emphasis::reverse}};
  const Tile tile = view.map[square];
  const bool shows_through =
      tile.terrain == Terrain::obstacle || tile.terrain == Terrain::stairs_up ||
      tile.terrain == Terrain::stairs_down || view.has_branch_stairs_at(square);
  if (const LegendEntry* hazard = view.hazard_at(square); hazard != nullptr && !shows_through)
    return {one_column(hazard->glyph), {hazard->colour, Emphasis::underline}};
  if (const LegendEntry* ground = view.ground_at(square))
    return {one_column(ground->glyph), {ground->colour, emphasis_of_ground(*ground, tile)}};
  Cell cell = cell_for_terrain(tile, view.status.region.colour);
  if (is_wall(tile.terrain) && charset == LineCharset::unicode)
    cell.text = unicode_wall(view, square);
  return cell;
}

std::string glyph_in_flight(const Flight& flight, std::size_t step) {
  if (!flight.glyph.empty()) return flight.glyph;
  const std::vector<Point>& path = flight.squares;
  const std::size_t from = step > 0 ? step - 1 : 0;
  const auto way = from + 1 < path.size() ? direction_to(path[from], path[from + 1]) : std::nullopt;
  return way ? std::string{std::string_view("|/-\\").at(static_cast<std::size_t>(*way) % 4)} : "*";
}

}  // namespace

Cell cell_for(const MapObject& thing, const View& view) {
  return {one_column(thing.glyph), style_for(thing, view)};
}

// Reverse video alone would make a foe look like a pet, and would not change a party's own @.
Cell cell_at(const View& view, Point square, LineCharset charset) {
  const MapObject* thing = view.thing_at(square);
  if (thing == nullptr) return cell_for_empty_square(view, square, charset);
  Cell cell = cell_for(*thing, view);
  if (const LegendEntry* danger = danger_at(view, square))
    cell.style = {danger->colour, Emphasis::reverse_underline};
  return cell;
}

void draw_map(Canvas& canvas, const View& view) {
  const Layout layout = layout_of(canvas.size());
  for (const Point square : all_points) {
    const Cell cell = cell_at(view, square, canvas.charset());
    if (cell.text != " ") canvas.write(layout.cell_of(square), cell.text, cell.style);
    if (square.y > 0)
      canvas.set_click_target(layout.cell_of(square), 1,
                              {ClickTarget::Kind::square, index_of(square)});
  }
}

void draw_on_square(Canvas& canvas, Point square, const std::string& glyph, Style style) {
  const Point at = layout_of(canvas.size()).cell_of(square);
  canvas.write(at, one_column(glyph), style);
  canvas.set_click_target(at, 1, {ClickTarget::Kind::square, index_of(square)});
}

void highlight_square(Canvas& canvas, Point square, Colour colour) {
  const Point at = layout_of(canvas.size()).cell_of(square);
  if (!canvas.contains(at)) return;
  const Cell cell = canvas.at(at);
  const bool stands_out_already = cell.style.emphasis == Emphasis::reverse ||
                                  cell.style.emphasis == Emphasis::reverse_underline;
  draw_on_square(canvas, square, cell.text,
                 {colour, stands_out_already ? Emphasis::underline : Emphasis::reverse});
}

void draw_flight(Canvas& canvas, const Flight& flight, std::size_t step) {
  const Style style{flight.is_ray ? Colour::cyan : Colour::yellow, Emphasis::bold};
  for (std::size_t i = flight.is_ray ? 0 : step; i <= step && i < flight.squares.size(); ++i)
    draw_on_square(canvas, flight.squares[i], glyph_in_flight(flight, i), style);
}

}  // namespace warren::draw
