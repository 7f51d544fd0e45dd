#include "game/combat/targeting.hpp"

#include <algorithm>

#include "game/combat/damage.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

std::vector<Creature*> around_user(const RuleContext& context, const AbilityUse& use) {
  std::vector<Creature*> found;
  const Point centre = use.user.position;
  for (auto& [id, other] : context.level.creatures) {
    if (step_distance(centre, other.position) <= use.ability.range &&
        acts_on(context, use, other) && has_clear_line(context.level, centre, other.position))
      found.push_back(&other);
  }
  // An ability that reaches only a few takes the nearest, and of those the most hurt.
  if (use.ability.max_targets > 0) {
    std::ranges::stable_sort(found, {}, [&](const Creature* other) {
      return std::pair{step_distance(centre, other->position), other->stats.hp};
    });
  }
  return found;
}

std::vector<Creature*> in_area(const RuleContext& context, const AbilityUse& use) {
  std::vector<Creature*> found;
  for (const Point square : area_of(context.level, use)) {
    Creature* met = context.level.creature_at(square);
    if (met == nullptr || !acts_on(context, use, *met) ||
        std::ranges::find(found, met) != found.end())
      continue;
    found.push_back(met);
    if (use.ability.shape == AreaShape::bolt) break;
  }
  return found;
}

}  // namespace

bool is_aided(const RuleContext& context, const AbilityUse& use, const Creature& met) {
  return !use.ability.aid.empty() && use.user.is_party_member() == met.is_party_member() &&
         can_affect(context.level, use.user, met);
}

bool acts_on(const RuleContext& context, const AbilityUse& use, const Creature& met) {
  const Ability& ability = use.ability;
  if (context.is_gone(met) || (ability.spares_target && &met == use.target)) return false;
  if (is_aided(context, use, met)) return true;
  if (!ability.aid.empty() && !ability.acts_on_foes()) return false;
  if (&met == &use.user) return ability.shape == AreaShape::ray;
  if (use.user.is_hero() && use.item == nullptr && !met.is_hostile_to(use.user)) return false;
  if (ability.only_if && !is_in_condition(context.level, met, *ability.only_if)) return false;
  return !shot_passes_by(context, use.user, met);
}

std::vector<Point> area_of(const Level& level, const AbilityUse& use) {
  const Point from = use.user.position;
  const Aim aim = use.aim.value_or(from);
  if (const Creature* swallower = use.user.is_hero() ? swallower_of(level, use.user) : nullptr)
    return {aimed_square(from, aim) == from ? from : swallower->position};
  // Something can be thrown at a barrel, though not past it.
  const bool is_thrown = use.ability.shape == AreaShape::square;
  return squares_reached(from, aim, use.ability.targeting(), [&](Point square) {
    const Terrain terrain = level.terrain(square);
    return is_clear(terrain) ||
           (is_thrown && terrain == Terrain::obstacle && square == aimed_square(from, aim));
  });
}

std::vector<Creature*> creatures_reached(const RuleContext& context, const AbilityUse& use) {
  const Ability& ability = use.ability;
  if (ability.shape == AreaShape::none || ability.shape == AreaShape::direction) return {&use.user};
  std::vector<Creature*> found =
      ability.shape == AreaShape::burst ? around_user(context, use) : in_area(context, use);
  if (ability.max_targets > 0 && std::ssize(found) > ability.max_targets)
    found.resize(ability.max_targets);
  return found;
}

std::vector<Creature*> caught_in_burst(const RuleContext& context, const Creature& centre,
                                       int radius) {
  std::vector<Creature*> caught;
  for (auto& [id, other] : context.level.creatures) {
    if (id != centre.id && step_distance(centre.position, other.position) <= radius &&
        !context.is_gone(other) && !shot_passes_by(context, centre, other) &&
        has_clear_line(context.level, centre.position, other.position)) {
      caught.push_back(&other);
    }
  }
  return caught;
}

}  // namespace warren::game
