// The prompt that shows the area of an ability that bursts around the hero.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// The ability is used on Enter, on the key that chose it, or on a click on the hero.
[[nodiscard]] PromptResult confirm_burst(const UiContext& ui, UseAbility use);

}  // namespace warren::client
