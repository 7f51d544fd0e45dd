// Whom an ability reaches.
#pragma once

#include <functional>
#include <vector>

#include "game/combat/delivery.hpp"

namespace warren::game {

// Whether a creature would get an ability's aid, and not its attack and effects.
[[nodiscard]] bool is_aided(const RuleContext& context, const AbilityUse& use, const Creature& met);

// Whether an ability acts on a creature in its area, and does not pass it by. An ability of a hero,
// unlike an item, passes peaceful monsters by.
[[nodiscard]] bool acts_on(const RuleContext& context, const AbilityUse& use, const Creature& met);

// Returns the squares in the area of an aimed ability. A ray's are those of one that meets nobody.
[[nodiscard]] std::vector<Point> area_of(const Level& level, const AbilityUse& use);

// Returns the creatures that an ability would act on now, each once.
[[nodiscard]] std::vector<Creature*> creatures_reached(const RuleContext& context,
                                                       const AbilityUse& use);

// Returns the creatures that a harmful burst would hit within `radius` steps and a clear line of
// `centre`, lowest id first.
[[nodiscard]] std::vector<Creature*> caught_in_burst(const RuleContext& context,
                                                     const Creature& centre, int radius);

}  // namespace warren::game
