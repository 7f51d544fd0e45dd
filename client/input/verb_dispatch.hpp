// Maps each verb to the command, page or question that carries it out.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// Returns a command, a page, or the first of the questions needed to build a command.
[[nodiscard]] PromptResult dispatch_verb(Verb verb, UiContext& ui);

// Repeats an action, with the same questions and checks as when it was first given. Any item that
// it names must still be in the pack.
[[nodiscard]] PromptResult repeat(const Action& action, UiContext& ui);

}  // namespace warren::client
