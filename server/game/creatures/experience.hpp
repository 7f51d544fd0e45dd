// A hero's experience, levels and natural healing.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int max_hero_level = 20;

[[nodiscard]] int level_for_experience(int experience);
[[nodiscard]] int experience_for_level(int level);

void gain_experience(const RuleContext& context, Creature& hero, int experience);
// Each level gained adds 1d10 hit points.
void rise_to_level(Stats& stats, int level, Rng& rng);

// Applies one turn of natural healing, at a percentage of its usual rate, and of regeneration.
void tick_natural_healing(Creature& hero, int percent, Rng& rng);

}  // namespace warren::game
