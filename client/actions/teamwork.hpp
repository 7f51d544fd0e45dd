// Commands that concern a friend: following, raising, and seeing through their eyes.
#pragma once

#include <string>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] PromptResult follow(const std::string& name);
// Asks whom to follow, if there is a choice.
[[nodiscard]] PromptResult follow_a_friend(const View& view);

// Raises a friend who is down, or goes towards the nearest, or says why it cannot.
[[nodiscard]] PromptResult raise_a_friend(const UiContext& ui);

// For a hero who is fallen or arriving.
[[nodiscard]] PromptResult see_through_next_friend(const View& view);

}  // namespace warren::client
