// The words at the start of the last line, which say what the game is waiting for.
#pragma once

#include <string>

#include "config/bindings.hpp"
#include "core/view.hpp"
#include "session/following.hpp"

namespace warren::client {

// What the prompt depends on besides the view.
struct PromptState {
  const KeyBindings& bindings;
  const Following& following;
  const v1::Journey* journey = nullptr;  // Null if none is under way.
  bool may_go_on = false;
  bool may_rejoin = false;
};

// Returns the fullest wording that fits the line. It is empty if there is nothing to say.
[[nodiscard]] std::string prompt_line(const View& view, const PromptState& state);

}  // namespace warren::client
