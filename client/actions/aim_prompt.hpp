// The prompt that aims a missile, a thrown item, a wand or an ability at any square.
#pragma once

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// Asks where to aim a Fire, Throw, Use or UseAbility, and then plays it after any warning. The aim
// that `action` already has is ignored.
[[nodiscard]] PromptResult ask_aim(const UiContext& ui, Action action);

// True for the keys that chose an ability, and for a click on its entry in the bar.
[[nodiscard]] bool chooses_ability(const UiContext& ui, const Keystroke& key,
                                   const AbilityEntry& ability);

}  // namespace warren::client
