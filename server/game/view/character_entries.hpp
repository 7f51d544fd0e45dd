// A hero's abilities, talents and openings, as their view lists them.
#pragma once

#include <vector>

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] std::vector<AbilityEntry> ability_entries(const World& world, const Creature& hero);
[[nodiscard]] Character character_of(const Creature& hero,
                                     const std::vector<const Creature*>& gift_givers);
[[nodiscard]] std::vector<Opening> openings_on(const World& world, const Creature& monster,
                                               const Creature& hero);

[[nodiscard]] EnumSet<Impact> impacts_of(const Effects& effects);
[[nodiscard]] EnumSet<Impact> immunities_of(const Species& species);

}  // namespace warren::game
