// For tests and benchmarks that follow one hero.
#pragma once

#include "game/state/world.hpp"

namespace warren {

// The world's first living hero.
[[nodiscard]] inline game::CreatureId hero_of(const game::World& world) {
  return world.living_heroes().at(0)->id;
}

// Some hazards take a share of any number of hit points. This keeps them from killing that hero.
inline void make_hero_undying(game::World& world) {
  world.hero(hero_of(world)).conditions.turns_left[game::Trait::undying] = game::permanent;
}

}  // namespace warren
