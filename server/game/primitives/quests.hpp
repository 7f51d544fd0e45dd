// What a world's quest says of each level, and how levels lead to each other.
#pragma once

#include <optional>

#include "game/state/world.hpp"

namespace warren::game {

struct LevelPlan {
  const Region* region = nullptr;
  int danger = 1;
  bool ends_region = false;
  bool is_bottom = false;
  const Region* branch = nullptr;  // The region of the side branch that leaves from this level.
};

// The world must have a quest. A level that the quest lacks, as it may after a change of content,
// is planned as a bottom level.
[[nodiscard]] LevelPlan plan_of(const World& world, LevelId id);

// Returns the changes of the quest, the challenges and the level's region together.
[[nodiscard]] RuleChanges rules_on(const World& world, const Level& level);

[[nodiscard]] bool is_won_by_taking_relic(const World& world);

// Returns the level's living boss, or null. No way leads down from a level that has one.
[[nodiscard]] const Creature* boss_of(const Level& level);

// Returns where the stairs on a square lead, if it has any. The way out of the dungeon leads to
// depth 0.
[[nodiscard]] std::optional<LevelId> destination_of_stairs(const Level& level, Point square);

// Returns the square of the stairs that lead to another level, if this level has any.
[[nodiscard]] std::optional<Point> stairs_to(const Level& level, LevelId other);

// Returns the level that a fall or a teleport towards a depth ends on. It passes no bottom and no
// living boss. Returns nothing if it cannot leave this level.
[[nodiscard]] std::optional<LevelId> level_towards(const World& world, const Level& level,
                                                   int depth);

// The quests come in the lobby's order.
[[nodiscard]] std::vector<const Quest*> quests_in_order(const Content& content);

}  // namespace warren::game
