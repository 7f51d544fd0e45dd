// Makes a View from a picture, for tests of code that reads a view and needs no rules.
#pragma once

#include <map>
#include <string>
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

}  // namespace warren
