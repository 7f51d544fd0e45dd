// The vault, its guard, and the corridor that he digs and that closes behind him.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] std::optional<Point> free_square_in_vault(const Level& level);

// One turn of a hero. Each 30th in a row in the vault brings a guard, unless there is one.
void tick_vault(const RuleContext& context, Creature& hero);

// The living guard who came for a hero, or null.
[[nodiscard]] const Creature* guard_of(const Level& level, const Creature& hero);
// Of the heroes in the vault or his corridor, one with gold, else the one he came for. Null if
// none.
[[nodiscard]] const Creature* visitor_of(const Level& level, const Creature& guard);

// His actions: he warns at the third demand and turns hostile at the seventh.
void demand_gold(const RuleContext& context, Creature& guard, const Creature& visitor);
void lead_visitor_out(const RuleContext& context, Creature& guard);
void withdraw(const RuleContext& context, Creature& guard);

// A visitor's answers.
void hand_over_gold(const RuleContext& context, Creature& guard, Creature& visitor);
void give_name(const RuleContext& context, Creature& guard, Creature& visitor,
               const std::string& name);

// One turn's try, for a guard who is dead or has withdrawn. It never walls a hero in.
void close_corridor(const RuleContext& context, Creature& monster);

}  // namespace warren::game
