// Commands that can go badly wrong, and the confirmations that guard against a mistyped key.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] PromptResult walk(const UiContext& ui, Direction way);
[[nodiscard]] PromptResult attack(const UiContext& ui, Direction way);
[[nodiscard]] PromptResult charge(const UiContext& ui);
[[nodiscard]] PromptResult take_stairs(const UiContext& ui, const Action& action);
// Plays an action with an item or an ability, after asking about any warning that the view gives.
[[nodiscard]] PromptResult act_after_warning(const UiContext& ui, const Action& action);
// A `sale.count` of 0 sells the whole stack.
[[nodiscard]] PromptResult sell(const View& view, Sell sale);
// Returns text such as "12 gold" or "10 to 150 gold".
[[nodiscard]] std::string describe(SalePrice price);
[[nodiscard]] PromptResult talk(const View& view);
[[nodiscard]] PromptResult pay(const UiContext& ui);
[[nodiscard]] PromptResult pray(const View& view);
[[nodiscard]] PromptResult confirm_abandon(const UiContext& ui);

}  // namespace warren::client
