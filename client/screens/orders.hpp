// What each key asks of the hero.
#pragma once

#include "screens/prompts.hpp"

namespace warren {

// An order, or the first of the questions that make one.
[[nodiscard]] Reply reply_to(const Keystroke& key, const View& view);

}  // namespace warren
