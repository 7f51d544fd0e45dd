// Which heroes are standing, and who can help one who is not (docs/time.md, "Down and fallen").
#pragma once

#include <string_view>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

inline constexpr int rescues_per_region = 2;
inline constexpr int turns_to_bleed_out = 20;
inline constexpr int raises_needed = 3;
inline constexpr int turns_to_come_back = 60;

// True for a living hero who has no plight and is not suspended, even if they have stepped out.
[[nodiscard]] bool is_standing(const Creature& hero);

// Returns the heroes who are on the map and not about to leave it for a plight or death, lowest id
// first.
[[nodiscard]] std::vector<const Creature*> heroes_in_play(const World& world);
// Returns null if no hero in play has the name, in any letter case.
[[nodiscard]] const Creature* hero_in_play_named(const World& world, std::string_view name);

// Returns the hero in play whose turns count for a hero with a plight, or null if there is none.
[[nodiscard]] const Creature* timekeeper_of(const World& world, const Creature& hero);

// Returns the friend who is down within a hero's reach and has least time left, or null.
[[nodiscard]] const Creature* friend_to_raise(const World& world, const Creature& hero);

// Returns how much stronger the party's deaths have made new monsters.
[[nodiscard]] int toll_percent_of(const World& world);

}  // namespace warren::game
