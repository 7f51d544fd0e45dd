// Choosing an ability, and starting to use it.
#pragma once

#include <string>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] PromptResult ability_menu(const UiContext& ui);

// Uses the ability at once, or first shows its area or asks for its target.
[[nodiscard]] PromptResult start_ability(const UiContext& ui, const std::string& key);
// Uses an ability whose aim has been chosen, or says why it cannot be used.
[[nodiscard]] PromptResult use_ability(const UiContext& ui, const UseAbility& use);

// Returns the ability's name, and then "Ready" or the turns left and the reason.
[[nodiscard]] std::string describe_readiness(const AbilityEntry& ability);

}  // namespace warren::client
