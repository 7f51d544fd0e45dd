// What each verb comes to.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// A command, a page, or the first of the questions that make one.
[[nodiscard]] PromptResult dispatch_verb(Verb verb, UiContext& ui);

// An action again, with every question and check that it has when it is given by hand. Any item
// that it names is still in the pack.
[[nodiscard]] PromptResult repeat(const Action& action, UiContext& ui);

}  // namespace warren::client
