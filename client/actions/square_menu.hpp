// What can be done with a square of the map.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] PromptResult square_menu(UiContext& ui, Point square);

// Does the likeliest action for a square, in response to a left click.
[[nodiscard]] PromptResult default_action_for(UiContext& ui, Point square);

// Points a square out to the party.
[[nodiscard]] PromptResult ping(UiContext& ui, Point square);

}  // namespace warren::client
