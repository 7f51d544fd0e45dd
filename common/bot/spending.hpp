// What the bot does with its gold, in shops and temples.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Clears the shop bill: with gold if `may_pay` is true and there is enough, and otherwise by
// dropping unpaid goods or selling items.
[[nodiscard]] Plan settle_up(const Situation& situation, bool may_pay);

// Picks up one item for sale that the bot wants and can afford.
[[nodiscard]] Plan buy(const Situation& situation);

// Walks to a priest in sight and donates the suggested sum, if the bot has that much.
[[nodiscard]] Plan donate(const Situation& situation);

}  // namespace warren::bot
