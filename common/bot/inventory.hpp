// How the bot looks after its pack and its body, when no monster is about.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Whether an item is food that does not rot.
[[nodiscard]] bool is_meal(const ItemEntry& entry);
[[nodiscard]] bool has_meals_to_spare(const Situation& situation);

[[nodiscard]] Plan eat(const Situation& situation);

// Equips the best gear, uses items that are best used at once, and drops useless ones.
[[nodiscard]] Plan tidy_up(const Situation& situation);

// Tries an unknown potion or scroll, when the hero is healthy and no foe is in view.
[[nodiscard]] Plan experiment(const Situation& situation);

// Picks up a useful item that is not for sale. If `is_ours` is false the pile is a friend's, and
// the bot takes only the relic, gear upgrades, and food when it is hungry.
[[nodiscard]] Plan pick_up(const Situation& situation, bool is_ours);

// Whether the bot wants an item, regardless of its price.
[[nodiscard]] bool is_worth_buying(const Situation& situation, const ItemEntry& entry);

// Gives food to an adjacent friend who is weak or starving.
[[nodiscard]] Plan share(const Situation& situation);

}  // namespace warren::bot
