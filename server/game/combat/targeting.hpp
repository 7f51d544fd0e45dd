// How an item's effects reach their targets: at once, by bolt, by bouncing ray or in a burst.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Those for its blessing or curse, if it has any of its own.
[[nodiscard]] const Effects& effects_of(const Item& item);

// Whether it is known to do nothing but good, and so lands on a friend.
[[nodiscard]] bool is_known_helpful(const World& world, const Item& item);

// What its user must say. Of a kind that is unknown, only its family's usual question is asked.
[[nodiscard]] UseArgument needs_of(const World& world, const Item& item);

// Where its effects would land, as far as the party knows.
[[nodiscard]] Targeting targeting_of(const World& world, const Item& item);

struct Aim {
  std::optional<Direction> direction;  // The user, if there is none.
  std::string choice;
};

// Each lets an item do what it does, and the party learns its kind if the user notices anything.
void apply_item(const RuleContext& context, Creature& user, const Item& item, const Aim& aim);
void splash_potion(const RuleContext& context, Creature& thrower, Creature& target,
                   const Item& potion);

// None of these three reaches anybody whom the user `spares`, but for a friend if it is meant for
// one.
// A bolt is seen to fly, with this look, as far as the first in its way, whom it returns.
[[nodiscard]] Creature* shoot_bolt(const RuleContext& context, const Creature& user,
                                   Direction direction, Flight look, bool for_friends = false);
// A ray bounces, allows a save to whoever can dodge, and strikes its own user as it would any foe.
// From inside a monster, it strikes that monster once and for certain.
void shoot_ray(const RuleContext& context, Creature& user, Direction direction, bool for_friends,
               const std::function<void(Creature&)>& land_on);
// Those within a clear line and so many king's moves, lowest id first.
[[nodiscard]] std::vector<Creature*> caught_in_burst(const RuleContext& context,
                                                     const Creature& centre, int radius);

}  // namespace warren::game
