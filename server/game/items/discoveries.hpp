// What the party has learnt about items. Whatever one hero finds out, all know.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The kind becomes known, with word to the party if that is news.
void discover(const RuleContext& context, const Creature& hero, const ItemKind& kind);
// An item gives itself away by doing anything that its user is told of. Whether any event since
// `first_event` did so.
bool discover_if_noticed(const RuleContext& context, const Creature& hero, const ItemKind& kind,
                         std::size_t first_event);

// The same, with word to the party.
void identify_and_announce(const RuleContext& context, const Creature& hero, Item& item);

// One turn of wearing and wielding, which in time shows what gear is.
void tick_gear_identification(const RuleContext& context, Creature& hero);

}  // namespace warren::game
