// What the bot does with its gold, in shops and temples.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Clears its bill: with gold if it can and `may_pay`, and otherwise with goods.
[[nodiscard]] Plan settle_up(const Situation& now, bool may_pay);

// Picks up one thing that it wants and can afford.
[[nodiscard]] Plan buy(const Situation& now);

// Goes to a priest in sight with the suggested sum, if it has that much.
[[nodiscard]] Plan donate(const Situation& now);

}  // namespace warren::bot
