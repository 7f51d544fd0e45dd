// How the bot picks talents and uses abilities. It knows no ability by name: it goes by the
// purposes, numbers and shapes in the view, so it can play a modded role too.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

[[nodiscard]] Plan pick_talent(const Situation& situation);

// Heals, protects or gets away, if the hero or a friend is in real need of that.
[[nodiscard]] Plan defend_with_ability(const Situation& situation);

// Uses the ability that does most in this fight, if that is more than an ordinary attack would.
[[nodiscard]] Plan fight_with_ability(const Situation& situation);

}  // namespace warren::bot
