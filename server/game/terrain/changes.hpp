// Changes to terrain, by the table in content. docs/terrain.md describes them to players.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the origin of what a creature starts. A pet's owner does not answer for it, but its fire
// spares the party all the same.
[[nodiscard]] Origin origin_of(const RuleContext& context, const Creature* creature);

// Changes a square as its kind says for a cause, and returns whether it changed. Nothing closes on
// a creature, and no footing is taken from under a hero or a pet.
bool change_terrain(const RuleContext& context, Point square, TerrainCause cause,
                    const Origin& origin);

// Spreads ground or a hazard from a square. Ground covers only ordinary floor, and never so as to
// cut the level in two.
void spill(const RuleContext& context, Point centre, const Spill& what, const Origin& origin);

// Applies fire, cold and so on to the terrain, the hazard and the items on a square.
void hit_square(const RuleContext& context, Point square, EnumSet<Impact> impacts,
                const Origin& origin);

// Whether hit_square() would change the terrain or the hazard.
[[nodiscard]] bool reacts_to(const World& world, const Level& level, Point square,
                             EnumSet<Impact> impacts);

// Whether something with this origin, on this square, counts the turns of the heroes in
// `context.at_risk`. If its own hero has left the level, the nearest becomes its hero.
[[nodiscard]] bool is_paced_now(const RuleContext& context, Point square, Origin& origin);

// Counts one turn for the squares that change by themselves.
void tick_terrain(const RuleContext& context);

}  // namespace warren::game
