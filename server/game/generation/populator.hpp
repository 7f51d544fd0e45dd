// Puts single things on a level that is being made.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/monsters/birth.hpp"
#include "game/state/world.hpp"

namespace warren::game {

class LevelPopulator {
 public:
  using SquareTest = std::function<bool(Point)>;

  LevelPopulator(World& world, Level& level, Rng& rng);

  // The free floor is taken in a random order, and each square once. This returns the next square
  // that matches, or the last one if none does.
  Point take_square(const SquareTest& matches = [](Point) { return true; });

  void add_trap(Point square);
  void add_gold(Point square);
  void add_loot(Point square, std::optional<Family> family = {});

  // Returns a species for this kind of spawn, or null if the one drawn belongs much deeper.
  const Species* choose_species_for(SpawnKind spawn_kind);

  // Each of these three returns null if there is no such species or no room. Extinct species are
  // removed later, in generation/levels.cpp.
  Creature* add_monster(const Species* species, Point square);
  Creature* add_sleeper(const Species* species, Point square);
  Creature* add_official(Trait job, Point square);

  void add_group_of(const Creature& leader) { spawn_group(world_, level_, leader, rng_); }

  // Adds one of the region's squads, which waits until it sees a hero.
  void add_squad(Point square);

  // Adds the way on: stairs down or, on the bottom level, the relic and its keeper. A boss must
  // have been added already.
  void add_goal(Point square);

 private:
  World& world_;
  Level& level_;
  Rng& rng_;
  std::vector<Point> floor_;
};

}  // namespace warren::game
