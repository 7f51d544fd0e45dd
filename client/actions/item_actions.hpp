// Commands that act on an item, whether the player chooses the verb first or the item.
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

// Asks which item of the pack a verb should act on. The verb must be one that takes an item.
[[nodiscard]] PromptResult ask_item_for(UiContext& ui, Verb verb);
// Whether ask_item_for() would have an item to offer.
[[nodiscard]] bool has_item_for(const UiContext& ui, Verb verb);
// Repeats a Use action. The item must still be in the pack.
[[nodiscard]] PromptResult use_again(UiContext& ui, const Use& last);
[[nodiscard]] PromptResult pick_up(const UiContext& ui);

// Opens a page that describes an item and lists what can be done with it.
[[nodiscard]] PromptResult item_menu(UiContext& ui, char letter);

}  // namespace warren::client
