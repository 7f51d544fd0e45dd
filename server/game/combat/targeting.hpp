// How an item's effects reach their targets: at once, by bolt, by bouncing ray or in a burst.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the item's effects. A blessed or cursed item has special ones if its kind defines any.
[[nodiscard]] const Effects& effects_of(const Item& item);

// True if the party knows that the item has only helpful effects. Such an item can hit an ally.
[[nodiscard]] bool is_known_helpful(const World& world, const Item& item);

// Returns the argument that the player must give to use the item. An unknown item asks only for
// what its family usually needs.
[[nodiscard]] UseArgument argument_needed_for(const World& world, const Item& item);

// Returns the area that the item's effects would reach, as far as the party knows.
[[nodiscard]] Targeting targeting_of(const World& world, const Item& item);

struct Aim {
  std::optional<Direction> direction;  // If empty, the item is aimed at its user.
  std::string choice;
};

// Both functions apply an item's effects. The party learns the item's kind if the user notices
// anything happen.
void apply_item(const RuleContext& context, Creature& user, const Item& item, const Aim& aim);
void splash_potion(const RuleContext& context, Creature& thrower, Creature& target,
                   const Item& potion);

// Bolts, rays and bursts miss any creature for which shot_passes_by() is true, except that they do
// hit an ally when `for_friends` is set.

// Shows a bolt, drawn as `look`, flying as far as the first creature in its way. Returns that
// creature, or null.
[[nodiscard]] Creature* shoot_bolt(const RuleContext& context, const Creature& user,
                                   Direction direction, Flight look, bool for_friends = false);
// Calls `land_on` for each creature that a ray hits. A ray bounces, allows a saving throw to any
// creature that can dodge, and can hit its own user. Shot from inside a monster, it always hits
// that monster, exactly once.
void shoot_ray(const RuleContext& context, Creature& user, Direction direction, bool for_friends,
               const std::function<void(Creature&)>& land_on);
// Returns the creatures within `radius` steps and a clear line of `centre`, lowest id first.
[[nodiscard]] std::vector<Creature*> caught_in_burst(const RuleContext& context,
                                                     const Creature& centre, int radius);

}  // namespace warren::game
