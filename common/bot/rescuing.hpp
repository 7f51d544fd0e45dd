// Decides when the bot helps a friend who is down, and takes what friends offer.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Raises a friend or walks to them, unless the bot had better finish its own fight first.
[[nodiscard]] Plan rescue(const Situation& situation);

[[nodiscard]] Plan accept_offer(const Situation& situation);

}  // namespace warren::bot
