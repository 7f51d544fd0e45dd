// What a player is told the first time that something happens.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "widgets/ui_context.hpp"

namespace warren::client {

struct Hint {
  std::string_view id;  // Stored in ClientStateFile, so it must never change.
  bool (*applies)(const UiContext&);
  // May hold placeholders for KeyBindings::expand_key_names, and {goal} for the quest's goal.
  const char* text;
  bool shows_in_fights = false;
  bool is_for_plights = false;  // A hero in a plight is given these hints, and no others.

  [[nodiscard]] bool is_relevant(const UiContext& ui) const;
  [[nodiscard]] std::string text_for(const UiContext& ui) const;
};

// Returns the highest-priority hint that is relevant and has never been shown, or null.
[[nodiscard]] const Hint* next_hint(const UiContext& ui);
// Hints are elements of one table, which is in order of priority.
[[nodiscard]] inline bool has_higher_priority(const Hint* one, const Hint* other) {
  return one < other;
}

}  // namespace warren::client
