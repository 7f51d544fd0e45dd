// Writing in the dust, and the one word that monsters fear.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"

namespace warren::game {

// A hurried hand may smudge it, and one that is blind or confused is likely to.
void engrave(const RuleContext& context, const Creature& hero, const std::string& text);

[[nodiscard]] bool is_warded(const Level& level, Point square);

// The ward under a hero, if there is one, is gone.
void spoil_ward(const RuleContext& context, const Creature& creature);

}  // namespace warren::game
