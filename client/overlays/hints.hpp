// What a player is told the first time that something happens.
#pragma once

#include <span>
#include <string_view>

#include "widgets/ui_context.hpp"

namespace warren::client {

struct Hint {
  std::string_view id;  // It is kept in the notebook, so it never changes.
  bool (*applies)(const UiContext&);
  const char* text;  // For Bindings::spell.
  bool is_for_fights = false;

  [[nodiscard]] bool is_timely(const UiContext& ui) const;
};

// The most pressing that applies and has never been given. Null if there is none.
[[nodiscard]] const Hint* next_hint(const UiContext& ui);
// Whether the one comes before the other.
[[nodiscard]] inline bool is_more_pressing(const Hint* one, const Hint* other) {
  return one < other;
}

}  // namespace warren::client
