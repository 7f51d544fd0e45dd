// Groups the heroes of a level into clocks. Heroes on one clock take their turns together, and each
// monster is paced by one clock (docs/time.md, "Clocks").
//
// Clocks are not stored. They are computed from where everybody stands and who has fought whom, so
// calling group_clocks() again regroups them. A pass keeps the grouping that it started with.
#pragma once

#include <algorithm>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

inline constexpr int engagement_range = 8;
inline constexpr int engagement_turns = 5;

struct Clock {
  LevelId level_id;
  std::vector<CreatureId> heroes;  // Lowest id first.
  // The monsters that other clocks pace, or that none does. This clock paces all the rest, which
  // therefore includes any monster that is born while it runs. Lowest id first.
  std::vector<CreatureId> paced_elsewhere;
  int clocks_on_level = 1;

  [[nodiscard]] bool paces(CreatureId monster) const {
    return !std::ranges::binary_search(paced_elsewhere, monster);
  }
};

[[nodiscard]] bool is_engaged(const Level& level, const Creature& monster, const Creature& hero);

[[nodiscard]] bool is_in_a_fight(const Level& level, const Creature& hero);
// Counts only the monsters that the party has noticed, so the answer gives none away.
[[nodiscard]] bool is_in_a_known_fight(const Level& level, const Creature& hero);

// The level must have at least one hero.
[[nodiscard]] CreatureId nearest_hero(const Level& level, Point point);

[[nodiscard]] bool is_beside_a_hero(const Level& level, const Creature& monster);

// Returns the clocks of a level, lowest hero id first. A level with no heroes has none.
[[nodiscard]] std::vector<Clock> group_clocks(const Level& level);
[[nodiscard]] Clock clock_of(const Level& level, CreatureId hero);

// Returns the nearest monster that puts this hero on one clock with another, or null if none does.
[[nodiscard]] const Creature* shared_foe_of(const Level& level, const Creature& hero);

// Whether time stands still until this hero acts. The hero must be on the map.
[[nodiscard]] bool is_awaited(const Creature& hero);
[[nodiscard]] bool awaits_a_hero(const Level& level, const Clock& clock);

// Like is_awaited(), but accepts any hero. False for one who is not on the map.
[[nodiscard]] bool has_the_move(const World& world, CreatureId hero);
// Returns the heroes whose moves `hero` is waiting for.
[[nodiscard]] std::vector<CreatureId> heroes_awaited_by(const World& world, CreatureId hero);

}  // namespace warren::game
