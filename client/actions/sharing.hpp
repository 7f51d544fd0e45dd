// Passing items and gold between friends: from hand to hand, or by an offer from afar.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] bool has_friend_to_give_to(const View& view);

// Asks who is to have an item, unless the only friend on the level is beside the hero. `letter` may
// be gold_letter, and a `count` of 0 means the whole stack.
[[nodiscard]] PromptResult give_to_a_friend(UiContext& ui, char letter, int count);
[[nodiscard]] PromptResult withdraw_offer(UiContext& ui, char letter);

// Takes what a friend has offered, and asks which if there are several offers.
[[nodiscard]] PromptResult accept_an_offer(const View& view);

}  // namespace warren::client
