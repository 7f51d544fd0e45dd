// What each verb comes to.
#pragma once

#include "hands/desk.hpp"
#include "prompts/prompt.hpp"

namespace warren {

// A command, a page, or the first of the questions that make one.
[[nodiscard]] Reply reply_to(Verb verb, Desk& desk);

// Watchers and the dead can only look and talk.
[[nodiscard]] bool is_open_to(const Desk& desk, Verb verb);

}  // namespace warren
