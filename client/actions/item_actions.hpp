// The orders that concern an item, whether the deed is chosen first or the item.
#pragma once

#include <functional>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

struct ItemChoice {
  char letter = 'a';
  ItemEntry entry;
  int count = 0;  // The digits typed before the letter, if any.
};

[[nodiscard]] PromptResult ask_item(std::string question, ItemList items,
                                    std::function<PromptResult(const ItemChoice&)> then);

// For a verb that takes an item from the pack.
[[nodiscard]] PromptResult ask_item_for(UiContext& ui, Verb verb);
// The item is still in the pack.
[[nodiscard]] PromptResult use_again(UiContext& ui, const Use& last);
[[nodiscard]] PromptResult pick_up(const UiContext& ui);

// What it is, and all that can be done with it.
[[nodiscard]] PromptResult item_menu(UiContext& ui, char letter);

}  // namespace warren::client
