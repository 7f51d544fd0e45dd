// Pets: taming, hunger, neglect and going wild.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Shopkeepers, priests, vault guards and the nemesis cannot be tamed.
[[nodiscard]] bool is_tameable(const Creature& monster);
void make_pet(const RuleContext& context, const Creature& owner, Creature& monster);
// Gives a new hero a pet, on the nearest free square.
void give_first_pet(const RuleContext& context, const Creature& hero);

[[nodiscard]] bool needs_food(const Creature& monster);
[[nodiscard]] bool is_hungry_pet(const Creature& monster);
void feed_pet(const RuleContext& context, Creature& pet, int turns_of_food);
// Makes a pet one turn hungrier. A pet that is not fed wastes away, and in the end dies.
void tick_pet_hunger(const RuleContext& context, Creature& pet);

// Applies `turns` turns spent without its owner to a pet. It loses tameness and food, and may go
// wild, but does not die.
void neglect(const RuleContext& context, Creature& pet, int turns);
// Lowers the tameness of a pet whose owner has hit it.
void mistreat(const RuleContext& context, const Creature& owner, Creature& pet);
// A pet with no tameness left becomes wild and peaceful.
void lose_tameness(const RuleContext& context, Creature& pet, int points);
// Makes the pets of a hero who has died wild and peaceful.
void orphan_pets(const RuleContext& context, const Creature& hero);

// When a hero steps out, their pets leave the map too. They come back with the hero, to their old
// places in Level::chain.
void remove_pets_from_map(World& world, Level& level, CreatureId owner);
void return_pets_to_map(World& world, Level& level, CreatureId owner);

// Takes all of a hero's pets out of the world. They leave what they carry.
void dismiss_pets(World& world, CreatureId owner, Events& events);

}  // namespace warren::game
