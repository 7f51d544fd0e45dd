// Monsters that hold on to a hero, or swallow one. Each stays on its own square meanwhile.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

// With dice for digestion, it swallows.
void grab_hero(const RuleContext& context, Creature& monster, Creature& hero,
               std::optional<Dice> digestion);
// A monster lets go, or a hero is let go of.
void break_grips(const RuleContext& context, const Creature& creature);

// A hit tightens the grip, and a miss costs the hero as much as it has been tightened.
void squeeze(const RuleContext& context, Creature& monster, Creature& hero, bool has_hit);
// One action of a swallower. After five it has had enough.
void digest_hero(const RuleContext& context, Creature& monster, Creature& hero);
// A held hero's try at walking away.
void struggle(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
