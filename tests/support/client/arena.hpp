// Views with abilities and missiles, for tests that must not depend on the game's content.
#pragma once

#include <string>
#include <vector>

#include "support/drawn_view.hpp"

namespace warren {

inline AbilityEntry spark() {
  return {.key = "spark",
          .name = "Spark",
          .about = "Shocks a foe.",
          .aim = AimAt::foe,
          .targeting = {.shape = AreaShape::bolt, .range = 4, .roll = HitRoll::dodge},
          .cooldown = 8,
          .damage = 5,
          .purposes = {Purpose::damage},
          .impacts = {Impact::shock}};
}

inline AbilityEntry bash() {
  return {.key = "bash",
          .name = "Shield Bash",
          .aim = AimAt::foe,
          .targeting = {.shape = AreaShape::creature, .range = 1, .roll = HitRoll::melee},
          .impacts = {Impact::shove}};
}

inline AbilityEntry mend() {
  return {.key = "mend",
          .name = "Mend",
          .aim = AimAt::ally,
          .targeting = {.shape = AreaShape::creature, .range = 4},
          .hp_cost = 2,
          .healing = 7};
}

inline AbilityEntry challenge() {
  return {.key = "challenge",
          .name = "Challenge",
          .targeting = {.shape = AreaShape::burst, .range = 2},
          .is_free = true,
          .purposes = {Purpose::taunt}};
}

inline AbilityEntry blink() {
  return {.key = "blink",
          .name = "Blink",
          .aim = AimAt::free_square,
          .targeting = {.shape = AreaShape::square, .range = 3}};
}

inline AbilityEntry recovering(AbilityEntry ability, int turns) {
  ability.turns_left = turns;
  ability.unavailable = "It is not ready.";
  return ability;
}

// Like drawn_view(), but the picture's top left is at (1, 2), which is square 161. In addition, o
// is an orc, n is a newt, and B is the friend Bo. The pack has darts (a), a potion (b) and a wand
// (c).
inline View arena(std::vector<std::string> rows, std::vector<AbilityEntry> abilities = {}) {
  for (std::string& row : rows) row.insert(0, "#");
  rows.insert(rows.begin(), 2, "");
  View view = drawn_view(rows);
  for (const Point square : all_points) {
    if (square.y >= std::ssize(rows) || square.x >= std::ssize(rows[square.y])) continue;
    const char symbol = rows[square.y][square.x];
    if (symbol == 'o' || symbol == 'n')
      view.things[square] = {
          .glyph = {symbol}, .name = symbol == 'o' ? "orc" : "newt", .chances = {70, 60, 20}};
    if (symbol != 'B') continue;
    view.things[square] = {.kind = MapObjectKind::companion, .glyph = "@", .name = "Bo"};
    view.party = {{.name = "Bo", .depth = view.status.depth, .hp = 10, .max_hp = 20}};
  }
  const Targeting flight{
      .shape = AreaShape::bolt, .range = 6, .roll = HitRoll::missile, .accuracy = 5};
  view.pack = {{'a',
                {.description = "9 darts",
                 .name = "dart",
                 .family = Family::weapon,
                 .slot = Slot::weapon,
                 .count = 9,
                 .properties = {"missile", "quivered"},
                 .throwing = flight}},
               {'b',
                {.description = "a pink potion",
                 .name = "pink potion",
                 .family = Family::potion,
                 .throwing = flight}},
               {'c',
                {.description = "a wand of cold",
                 .name = "wand of cold",
                 .family = Family::wand,
                 .needs = UseArgument::direction,
                 .targeting = {.shape = AreaShape::line, .range = 6},
                 .impacts = {Impact::cold}}}};
  view.abilities = std::move(abilities);
  return view;
}

}  // namespace warren
