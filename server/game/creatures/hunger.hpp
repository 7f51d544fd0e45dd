// Hunger, which weakens and in the end makes a hero faint, but never kills by itself.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int starting_food = 1'300;
inline constexpr int max_food = 2'000;

enum class Hunger : std::uint8_t { fed, hungry, weak, starving };

[[nodiscard]] Hunger hunger_of(const Creature& hero);
// Whether a hero is so full that more food would be wasted.
[[nodiscard]] bool is_full(const Creature& hero);

void nourish(const RuleContext& context, Creature& hero, int turns);

// Uses up one turn of food, adjusted by the appetite of the hero's gear. A starving hero may faint.
void digest(const RuleContext& context, Creature& hero);

}  // namespace warren::game
