// Hunger, which weakens and in the end makes a hero faint, but never kills by itself.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr int starting_food = 1'300;
inline constexpr int most_food = 2'000;

enum class Hunger : std::uint8_t { fed, hungry, weak, starving };

[[nodiscard]] Hunger hunger_of(const Creature& hero);
// Any more would be wasted.
[[nodiscard]] bool is_full(const Creature& hero);

void nourish(const RuleContext& context, Creature& hero, int turns);

// One turn's worth, more or less by what the hero wears.
void digest(const RuleContext& context, Creature& hero);

}  // namespace warren::game
