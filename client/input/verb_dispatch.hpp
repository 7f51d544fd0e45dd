// What each verb comes to.
#pragma once

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

// A command, a page, or the first of the questions that make one.
[[nodiscard]] Reply reply_to(Verb verb, Desk& desk);

// An action again, with every question and check that it has when it is given by hand. Any item
// that it names is still in the pack.
[[nodiscard]] Reply repeat(const Action& action, Desk& desk);

}  // namespace warren
