// Identifies items in play, and tells the party what it has learnt.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Makes a kind known and tells the party. Does nothing if the kind is already known.
void discover(const RuleContext& context, const Creature& hero, const ItemKind& kind);
// Makes a kind known if the hero notices any event from index `first_event` on, since an item
// gives itself away by having a visible effect. Returns whether there was such an event.
bool discover_if_noticed(const RuleContext& context, const Creature& hero, const ItemKind& kind,
                         std::size_t first_event);

// Identifies an item fully, as identify() does, and tells the party.
void identify_and_announce(const RuleContext& context, const Creature& hero, Item& item);

// Counts one turn of use for everything worn or wielded. Gear that is used long enough is
// identified.
void tick_gear_identification(const RuleContext& context, Creature& hero);

}  // namespace warren::game
