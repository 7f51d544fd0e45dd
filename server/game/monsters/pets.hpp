// Tame monsters: how they come to be, how hunger and neglect tell on them, and how they go wild.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Those with an office are not, nor the nemesis.
[[nodiscard]] bool is_tameable(const Creature& monster);
void make_pet(const RuleContext& context, const Creature& owner, Creature& monster);
// A new hero's, on a square beside them.
void give_first_pet(const RuleContext& context, const Creature& hero);

[[nodiscard]] bool needs_food(const Creature& monster);
[[nodiscard]] bool is_hungry_pet(const Creature& monster);
void feed_pet(const RuleContext& context, Creature& pet, int turns_of_food);
// One turn of it, which in the end kills.
void tick_pet_hunger(const RuleContext& context, Creature& pet);

// What so many turns without its owner do to it. It does not die of them.
void neglect(const RuleContext& context, Creature& pet, int turns);
// Its owner has hit it.
void mistreat(const RuleContext& context, const Creature& owner, Creature& pet);
// With none left it is wild, and peaceful.
void lose_tameness(const RuleContext& context, Creature& pet, int points);
// The pets of a hero who has died are wild, and peaceful.
void orphan_pets(const RuleContext& context, const Creature& hero);

// A hero's pets leave the map with them, and come back to their old places in the chain.
void remove_pets_from_map(World& world, Level& level, CreatureId owner);
void return_pets_to_map(World& world, Level& level, CreatureId owner);

}  // namespace warren::game
