// What a party remembers of the whole dungeon, beyond the level in view. party.proto says what each
// field means.
#pragma once

#include <string>
#include <vector>

#include "game/state/world.hpp"

namespace warren {

struct Overview {
  struct Find {
    Point square;
    std::string glyph;
    Colour colour = Colour::plain;
    std::string description;
  };
  struct Floor {
    int depth = 1;
    std::vector<std::string> features;
    std::vector<Find> finds;
  };
  struct Lesson {
    std::string glyph;
    Colour colour = Colour::plain;
    std::string look;
    std::string name;
    std::string called;
  };

  std::vector<Floor> floors;
  std::vector<Lesson> lessons;
};

// Like a view, it holds nothing that has not been seen.
[[nodiscard]] Overview overview_of(const World& world);

}  // namespace warren
