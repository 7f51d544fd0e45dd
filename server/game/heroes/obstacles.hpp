// A hero's move into a boulder, a lever or a chasm.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/state/commands.hpp"

namespace warren::game {

// Goes by what the square looks like, since a mimic may be posing there.
[[nodiscard]] CheckResult check_obstacle(const Level& level, const Creature& hero, Point square);

// Uses or pushes the obstacle on a square. Returns true if that left the square free to step onto.
bool move_into_obstacle(const RuleContext& context, Creature& hero, Point square);

[[nodiscard]] CheckResult check_jump(const World& world, const Creature& hero);

// The fall takes a quarter of the hero's hit points, and so never kills.
void jump_into_chasm(const RuleContext& context, Creature& hero);

}  // namespace warren::game
