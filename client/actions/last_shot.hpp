// Remembers the last shot, so that one key can repeat it at a foe that has moved.
#pragma once

#include <optional>
#include <string>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

inline constexpr const char* item_changed_notice = "That item is gone, or has changed.";

class LastShot {
 public:
  explicit LastShot(UiContext& ui) : ui_(ui) {}

  // Call this for each action that is sent. It ignores all but the shots that are meant for foes,
  // and sets UiContext::last_foe. Returns whether the action was aimed at a foe's own square.
  bool remember(const Action& action);
  [[nodiscard]] PromptResult repeat() const;

 private:
  UiContext& ui_;
  std::optional<Action> action_;
  std::string item_name_;
};

}  // namespace warren::client
