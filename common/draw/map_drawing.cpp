#include "draw/map_drawing.hpp"

#include "core/text.hpp"
#include "draw/layout.hpp"

namespace warren::draw {
namespace {

Cell cell_for_tile(Tile tile) {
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
    case Terrain::rock:
    case Terrain::stone: break;
  }
  return {};
}

// In a party, the player's own @ is in reverse video, so that it differs by more than colour.
Style style_for(const MapObject& thing, const View& view) {
  if (thing.kind == MapObjectKind::self) {
    return {Colour::plain, view.party.empty() ? Emphasis::bold : Emphasis::reverse};
  }
  if (thing.kind == MapObjectKind::pet) return {thing.colour, Emphasis::reverse};
  if (thing.kind == MapObjectKind::peaceful) return {thing.colour, Emphasis::underline};
  if (thing.kind == MapObjectKind::item) return {thing.colour};
  return {thing.colour, thing.asleep ? Emphasis::normal : Emphasis::bold};
}

// True if the wall on `square` joins the next square in a direction. Walls join only alongside open
// ground, or a thick wall would be drawn as a lattice.
bool wall_continues(const View& view, Point square, Direction way) {
  const Terrain next = view.terrain(square + way);
  if (!is_wall(next) && !is_door(next) && next != Terrain::doorway) return false;
  return std::ranges::any_of(std::array{-2, -1, 1, 2}, [&](int eighths) {
    return !is_solid(view.terrain(square + turned(way, eighths)));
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

std::string one_column(const std::string& glyph) { return columns_of(glyph) == 1 ? glyph : "?"; }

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

void draw_map(Canvas& canvas, const View& view) {
  const Layout layout = layout_of(canvas.size());
  for (const Point square : all_points) {
    const MapObject* thing = view.thing_at(square);
    Cell cell = thing != nullptr ? cell_for(*thing, view) : cell_for_tile(view.map[square]);
    if (thing == nullptr && is_wall(view.terrain(square)) &&
        canvas.charset() == LineCharset::unicode)
      cell.text = unicode_wall(view, square);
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
  const bool stands_out_already = cell.style.emphasis == Emphasis::reverse;
  draw_on_square(canvas, square, cell.text,
                 {colour, stands_out_already ? Emphasis::underline : Emphasis::reverse});
}

void draw_flight(Canvas& canvas, const Flight& flight, std::size_t step) {
  const Style style{flight.is_ray ? Colour::cyan : Colour::yellow, Emphasis::bold};
  for (std::size_t i = flight.is_ray ? 0 : step; i <= step && i < flight.squares.size(); ++i)
    draw_on_square(canvas, flight.squares[i], glyph_in_flight(flight, i), style);
}

}  // namespace warren::draw
