// How the bot stays alive with monsters about.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Last resorts, for when the next round or two could kill.
[[nodiscard]] Plan survive(const Situation& situation);

// Attacks the most urgent adjacent menace.
[[nodiscard]] Plan strike(const Situation& situation);

[[nodiscard]] Plan fight(const Situation& situation);

// Goes after an easy monster nearby, such as one that is asleep or busy with a friend.
[[nodiscard]] Plan hunt(const Situation& situation);

}  // namespace warren::bot
