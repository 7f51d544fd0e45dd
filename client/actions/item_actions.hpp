// The orders that concern an item, whether the deed is chosen first or the item.
#pragma once

#include <functional>

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

struct ItemChoice {
  char letter = 'a';
  ItemEntry entry;
  int count = 0;  // The digits typed before the letter, if any.
};

[[nodiscard]] Reply ask_item(std::string question, ItemList items,
                             std::function<Reply(const ItemChoice&)> then);

// For a verb that takes an item from the pack.
[[nodiscard]] Reply ask_item_for(Desk& desk, Verb verb);
// The item is still in the pack.
[[nodiscard]] Reply use_again(Desk& desk, const Use& last);
[[nodiscard]] Reply pick_up(const Desk& desk);

// What it is, and all that can be done with it.
[[nodiscard]] Reply item_menu(Desk& desk, char letter);

}  // namespace warren
