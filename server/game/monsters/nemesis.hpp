// What monsters covet, and the nemesis who guards the relic and hounds the way back.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool covets(const World& world, const Creature& monster, const Item& item);

// A twin in a false shape, for one that is the only one of its kind on the level.
[[nodiscard]] bool can_double(const Level& level, const Creature& monster);
void create_double(const RuleContext& context, Creature& monster);

// At each death of the nemesis.
void start_harassment(const RuleContext& context, const Creature& nemesis);

[[nodiscard]] bool has_a_nemesis(const Level& level);

}  // namespace warren::game
