// Runs the time of heroes who are down, fallen or arriving, and brings them back into play
// (docs/time.md, "Down and fallen").
#pragma once

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Call once after each command, with its events. Returns true if it put a hero on the map.
[[nodiscard]] bool update_plights(World& world, Events& events);

// True if the hero has a plight, and no friend is in play whose turns could end it.
[[nodiscard]] bool may_come_back_alone(const World& world, CreatureId id);
// Brings the hero back on the stairs of their level. For one who is down, that is a death.
void come_back_alone(World& world, CreatureId id, Events& events);

}  // namespace warren::game
