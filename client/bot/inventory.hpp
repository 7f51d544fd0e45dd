// How the bot looks after its pack and its body, when no monster is about.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Food that keeps.
[[nodiscard]] bool is_meal(const ItemEntry& entry);
[[nodiscard]] bool has_meals_to_spare(const Situation& now);

[[nodiscard]] Plan eat(const Situation& now);

// Wears the best that it has, uses what is best used at once, and drops what is no use.
[[nodiscard]] Plan tidy_up(const Situation& now);

// Finds out what a potion or scroll is, while it can afford a surprise.
[[nodiscard]] Plan experiment(const Situation& now);

// With `is_ours` false, it leaves for a friend all but gear that it would use. It takes no goods.
[[nodiscard]] Plan pick_up(const Situation& now, bool is_ours);

// Whatever its price.
[[nodiscard]] bool is_worth_buying(const Situation& now, const ItemEntry& entry);

// Food, for a friend beside it who is going hungry.
[[nodiscard]] Plan share(const Situation& now);

}  // namespace warren::bot
