// Which abilities a creature has, what its talents make of them, and what they cost.
#pragma once

#include <vector>

#include "game/state/creature.hpp"

namespace warren::game {

// Returns the abilities that a creature has from its role or species, its talents and its gear, in
// that order and each once. A cancelled monster has none.
[[nodiscard]] std::vector<const Ability*> abilities_of(const Creature& creature);
[[nodiscard]] std::vector<const Ability*> abilities_of(const Creature& creature, Trigger trigger);

// Returns the ability with this key that a hero can choose to use, or null.
[[nodiscard]] const Ability* find_ability(const Creature& hero, std::string_view key);

// Returns an ability as the creature's talents have changed it.
[[nodiscard]] Ability with_talents(const Creature& creature, Ability ability);

// Whether an ability takes no time or gives a move. Such an ability happens at most once a turn.
[[nodiscard]] bool saves_a_move(const Ability& ability);

[[nodiscard]] int turns_until_ready(const Creature& creature, const Ability& ability);
[[nodiscard]] int hp_cost_of(const Creature& creature, const Ability& ability);

// Returns an effect's dice with those added that its user's level has earned.
[[nodiscard]] Dice grown(Dice dice, const Creature& user, const Ability& ability);

[[nodiscard]] EnumSet<Purpose> purposes_of(const Ability& ability);
[[nodiscard]] AimAt aim_of(const Ability& ability);

}  // namespace warren::game
