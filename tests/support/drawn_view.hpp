// Makes a View from a picture, for tests of code that reads a view and needs no rules.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/view.hpp"

namespace warren {

// The picture's top left is at (0, 0), and everything outside it is stone. The terrain symbols are
// # . < >. The others are @ the hero, m a hostile worm, ~ its tail, p a peaceful monster, z a
// sleeping peaceful monster, d a pet, ^ a trap and ! an item.
inline View drawn_view(const std::vector<std::string>& rows) {
  const std::map<char, Terrain> ground{
      {'#', Terrain::stone}, {'<', Terrain::stairs_up}, {'>', Terrain::stairs_down}};
  const std::map<char, MapObject> things{
      {'@', {.kind = MapObjectKind::self, .glyph = "@"}},
      {'m',
       {.glyph = "m",
        .name = "worm",
        .menacing = true,
        .danger = 3,
        .worst_round = 2,
        .marks = {Mark::long_tailed}}},
      {'~',
       {.glyph = "~",
        .name = "worm tail",
        .danger = 3,
        .worst_round = 2,
        .marks = {Mark::long_tailed, Mark::tail}}},
      {'p', {.kind = MapObjectKind::peaceful, .glyph = "p", .name = "gnome"}},
      {'z', {.kind = MapObjectKind::peaceful, .glyph = "z", .name = "gnome", .asleep = true}},
      {'d', {.kind = MapObjectKind::pet, .glyph = "d", .name = "dog"}},
      {'^',
       {.kind = MapObjectKind::trap,
        .glyph = "^",
        .name = "vault teleporter",
        .marks = {Mark::leads_to_vault}}},
      {'!', {.kind = MapObjectKind::item, .glyph = "!", .name = "a potion", .unvisited = true}}};
  View view{.status = {.depth = 2,
                       .turn = 1,
                       .hp = 30,
                       .max_hp = 30,
                       .strength = "16",
                       .level = 3,
                       .capacity = 750,
                       .whole_strength = 16}};
  for (const Point square : all_points) {
    const bool is_drawn = square.y < std::ssize(rows) && square.x < std::ssize(rows[square.y]);
    const char symbol = is_drawn ? rows[square.y][square.x] : '#';
    view.map[square] = {ground.contains(symbol) ? ground.at(symbol) : Terrain::floor, true};
    if (things.contains(symbol)) view.things[square] = things.at(symbol);
  }
  return view;
}

inline Legend drawn_ground_legend() {
  using enum LegendMark;
  return {{",", Colour::green, "grass", "It burns.", {flammable, ordinary}},
          {"=", Colour::yellow, "a bridge", "It spans the chasm.", {flammable}},
          {":", Colour::green, "thorns", "They scratch.", {harmful, ordinary}},
          {"0", Colour::plain, "a boulder", "It is heavy.", {pushable}},
          {"8", Colour::yellow, "a barrel", "It holds oil.", {breakable}},
          {"\\", Colour::cyan, "a lever", "It works a gate.", {usable}},
          {">", Colour::magenta, "stairs to the Mines", "Dark, and rich.", {leads_to_branch}}};
}

inline Legend drawn_hazard_legend() {
  using enum LegendMark;
  return {{"^", Colour::red, "fire", "It spreads.", {harmful}},
          {"^", Colour::red, "fire", "It spreads.", {spares_you}},
          {"*", Colour::red, "a falling rock", "It crushes.", {harmful, announced}}};
}

// Changes one square of a view from with_terrain().
inline void put_terrain(View& view, Point square, char symbol) {
  constexpr std::string_view grounds = ",=:08LM";
  constexpr std::string_view hazards = "Ff*";
  Tile& tile = view.map[square];
  if (const std::size_t index = grounds.find(symbol); index != std::string_view::npos)
    tile.ground = static_cast<std::uint8_t>(index + 1);
  if (const std::size_t index = hazards.find(symbol); index != std::string_view::npos)
    tile.hazard = static_cast<std::uint8_t>(index + 1);
  if (symbol == '0' || symbol == '8' || symbol == 'L') tile.terrain = Terrain::obstacle;
  if (symbol == '`') tile.terrain = Terrain::chasm;
}

// Adds the ground and hazards of a picture whose top left is at `corner`. Its symbols are , grass,
// = a bridge, : thorns, 0 a boulder, 8 a barrel, L a lever, M the stairs to a branch, ` a chasm,
// F fire, f a friend's fire and * an announced blow.
inline View with_terrain(View view, const std::vector<std::string>& rows, Point corner = {}) {
  view.ground_legend = drawn_ground_legend();
  view.hazard_legend = drawn_hazard_legend();
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x)
      put_terrain(view, {corner.x + x, corner.y + y}, rows[y][x]);
  }
  return view;
}

// Like drawn_view(), with the symbols of with_terrain() too. `underfoot` is on the hero's square.
inline View terrain_view(const std::vector<std::string>& rows, char underfoot = '.') {
  View view = with_terrain(drawn_view(rows), rows);
  if (const std::optional<Point> here = view.self()) put_terrain(view, *here, underfoot);
  return view;
}

}  // namespace warren
