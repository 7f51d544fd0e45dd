// What a party remembers of the whole dungeon, beyond the level in view. party.proto says what each
// field means.
#pragma once

#include <string>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

struct Overview {
  struct KnownItem {
    Point square;
    std::string glyph;
    Colour colour = Colour::plain;
    std::string description;
  };
  struct LevelSummary {
    int depth = 1;
    std::vector<std::string> features;
    std::vector<KnownItem> items;
    int branch = 0;
    std::string region;  // Its name, or empty.
  };
  struct KnownKind {
    std::string glyph;
    Colour colour = Colour::plain;
    std::string look;
    std::string name;
    std::string called;
  };

  std::vector<LevelSummary> levels;
  std::vector<KnownKind> known_kinds;
};

// Like a view, the overview holds nothing that the party has not seen.
[[nodiscard]] Overview overview_of(const World& world);

}  // namespace warren::game
