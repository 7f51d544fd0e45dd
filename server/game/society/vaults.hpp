// The vault, its guard, and the corridor that he digs and that closes behind him.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] std::optional<Point> free_square_in_vault(const Level& level);

// Call once for each turn of a hero. Every 30th consecutive turn in the vault brings a guard,
// unless the level already has one.
void tick_vault(const RuleContext& context, Creature& hero);

// Returns the living guard who came for this hero, or null.
[[nodiscard]] const Creature* guard_of(const Level& level, const Creature& hero);
// Returns the hero whom the guard deals with, out of those in the vault or his corridor. He prefers
// a hero with gold, and then the hero he came for. Null if no hero is there.
[[nodiscard]] const Creature* visitor_of(const Level& level, const Creature& guard);

// The guard's actions. He gives a warning at his third demand and turns hostile at his seventh.
void demand_gold(const RuleContext& context, Creature& guard, const Creature& visitor);
void lead_visitor_out(const RuleContext& context, Creature& guard);
void withdraw(const RuleContext& context, Creature& guard);

// The ways in which a hero can answer the guard.
void hand_over_gold(const RuleContext& context, Creature& guard, Creature& visitor);
void give_name(const RuleContext& context, Creature& guard, Creature& visitor,
               const std::string& name);

// Call once a turn for a dead or withdrawn monster. If it was a guard, this fills in as much of his
// corridor as can be filled without walling a hero in.
void close_corridor(const RuleContext& context, Creature& monster);

}  // namespace warren::game
