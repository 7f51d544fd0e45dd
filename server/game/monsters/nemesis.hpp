// What monsters covet, and the nemesis, who guards the relic and harasses the party on its way
// back.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool covets(const World& world, const Creature& monster, const Item& item);

// Whether a monster may make a double: it must be the only one of its species on the level.
[[nodiscard]] bool can_double(const Level& level, const Creature& monster);
// Clones a monster that can_double(), and disguises the clone as another species.
void create_double(const RuleContext& context, Creature& monster);

// Called at each death of the nemesis. Unless a double still lives on the level, it counts the
// death, and starts the harassment if that has not begun.
void start_harassment(const RuleContext& context, const Creature& nemesis);

[[nodiscard]] bool has_a_nemesis(const Level& level);

}  // namespace warren::game
