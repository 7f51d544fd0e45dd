// Who shares time with whom (docs/time.md, "Clocks").
//
// Clocks are not stored. They follow from where everybody stands and who has fought whom, so to
// regroup is just to ask again, and a pass keeps the answer that it started with.
#pragma once

#include <set>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

inline constexpr int engagement_range = 8;
inline constexpr int feud_turns = 5;

struct Clock {
  int depth = 0;
  std::vector<CreatureId> heroes;  // Lowest id first.
  // It paces every monster but these, and so also any that is born while it runs.
  std::set<CreatureId> paced_elsewhere;
  int clocks_on_level = 1;

  [[nodiscard]] bool paces(CreatureId monster) const { return !paced_elsewhere.contains(monster); }
};

[[nodiscard]] bool is_engaged(const Level& level, const Creature& monster, const Creature& hero);

// For a level that has any hero.
[[nodiscard]] CreatureId nearest_hero(const Level& level, Point point);

[[nodiscard]] bool is_beside_a_hero(const Level& level, const Creature& monster);

// The clocks of a level, lowest hero id first. A dormant level has none.
[[nodiscard]] std::vector<Clock> group_clocks(const Level& level);
[[nodiscard]] Clock clock_of(const Level& level, CreatureId hero);

// For a hero who is on the map.
[[nodiscard]] bool is_awaited(const Creature& hero);
[[nodiscard]] bool awaits_a_hero(const Level& level, const Clock& clock);

// For any hero, on the map or not.
[[nodiscard]] bool has_the_move(const World& world, CreatureId hero);
// The heroes whose moves this one is waiting for.
[[nodiscard]] std::vector<CreatureId> heroes_awaited_by(const World& world, CreatureId hero);

}  // namespace warren::game
