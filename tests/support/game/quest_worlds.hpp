// Real dungeons of a chosen quest, and a short cut to any of their levels.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/primitives/quest_levels.hpp"
#include "game/time/departures.hpp"
#include "game/time/scheduler.hpp"

namespace warren::game {

inline World quest_world(const Quest& quest, int seed = 1,
                         std::vector<const Challenge*> challenges = {},
                         const Content& content = content::built_in_content()) {
  return create_world(content, "w", seeds_from(std::to_string(seed)),
                      {&quest, std::move(challenges)});
}

// Adds a fighter whom nothing will kill during a test.
inline CreatureId join_sturdy_hero(World& world) {
  execute(world, Join{"Ada", "fighter"});
  const CreatureId id = world.living_heroes().back()->id;
  world.hero(id).stats.hp = world.hero(id).stats.max_hp = 100'000;
  return id;
}

// Puts a hero who has the move on another level: on or near `landing`, or else anywhere.
inline void warp(World& world, CreatureId hero, LevelId to, std::optional<Point> landing = {}) {
  Events events;
  Level& from = world.level_of(world.hero(hero));
  from.flag_to_leave({hero, Exit::warped, to, landing});
  carry_out_departures(world, from, events);
  run_until_awaited(world, events);
}

}  // namespace warren::game
