// How the bot stays alive with monsters about.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Last resorts, for when the next round or two could kill.
[[nodiscard]] Plan survive(const Situation& now);

// At a menace beside it.
[[nodiscard]] Plan strike(const Situation& now);

[[nodiscard]] Plan fight(const Situation& now);

// A monster that is asleep, or busy with a friend, if it is an easy one.
[[nodiscard]] Plan hunt(const Situation& now);

}  // namespace warren::bot
