// Monsters that hold or swallow a hero. The monster and the hero each stay on their own square.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

// The monster takes hold of the hero, if it can. If `digestion` is given, it swallows them.
void grab_hero(const RuleContext& context, Creature& monster, Creature& hero,
               std::optional<Dice> digestion);
// Ends any grip that a monster has, or that a hero is held in.
void break_grips(const RuleContext& context, const Creature& creature);

// Called after a monster attacks the hero whom it holds. A hit tightens the grip by 1, and a miss
// deals damage equal to the grip's tightness.
void squeeze(const RuleContext& context, Creature& monster, Creature& hero, bool has_hit);
// Damages a swallowed hero, as one action of the swallower. It lets go after five such actions.
void digest_hero(const RuleContext& context, Creature& monster, Creature& hero);
// A held hero tries to pull free, and succeeds 3 times in 40.
void struggle(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
