// Views of a party, for tests of rescues, sharing and waiting.
#pragma once

#include <string>
#include <vector>

#include "support/client/arena.hpp"

namespace warren {

// Like arena(), for the hero Ada of the world w. In addition, C is the friend Cy, and X is Bo when
// he is down.
inline View party_arena(const std::vector<std::string>& rows) {
  View view = arena(rows);
  view.status.name = "Ada";
  view.status.world = "w";
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const char symbol = rows[y][x];
      if (symbol != 'C' && symbol != 'X') continue;
      MapObject& thing = view.things[{x + 1, y + 2}] = {
          .kind = MapObjectKind::companion, .glyph = "@", .name = symbol == 'C' ? "Cy" : "Bo"};
      Companion& other = view.party.emplace_back(
          Companion{.name = thing.name, .depth = view.status.depth, .hp = 10, .max_hp = 20});
      if (symbol == 'C') continue;
      thing.marks.insert(Mark::down);
      other.plight = Plight::down;
      other.hp = 0;
      other.turns_left = 17;
      other.raises_left = 3;
    }
  }
  return view;
}

inline View in_plight(View view, Teamwork teamwork) {
  view.status.standing = Standing::waiting;
  view.status.hp = 0;
  view.status.teamwork = std::move(teamwork);
  return view;
}

}  // namespace warren
