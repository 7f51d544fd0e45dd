// Writing in the dust, and the ward: the word "Elbereth", which monsters fear.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Writes on the hero's square, or wipes it if the text is empty. One letter is smudged one time in
// four, or one time in two if the hero is blind, confused or stunned.
void engrave(const RuleContext& context, const Creature& hero, const std::string& text);

[[nodiscard]] bool is_warded(const Level& level, Point square);

// Erases the ward under a hero, if there is one. Does nothing for a monster or a swallowed hero.
void spoil_ward(const RuleContext& context, const Creature& creature);

}  // namespace warren::game
