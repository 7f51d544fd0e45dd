#include "game/primitives/reach.hpp"

#include "game/primitives/equipment.hpp"
#include "game/primitives/holders.hpp"

namespace warren::game {
namespace {

// Returns the monster that has swallowed a creature, or null. Only heroes are ever swallowed.
const Creature* container_of(const Level& level, const Creature& creature) {
  return creature.is_hero() ? swallower_of(level, creature) : nullptr;
}

CheckResult check_reach(const Level& level, const Creature& creature) {
  return container_of(level, creature) != nullptr ? Refusal::swallowed : CheckResult();
}

CheckResult check_floor(const Level& level, const Creature& creature) {
  if (const CheckResult refusal = check_reach(level, creature)) return refusal;
  return creature.has(Trait::flies) ? Refusal::floating : CheckResult();
}

CheckResult check_can_walk(const Creature& creature) {
  return encumbrance_of(creature) == Encumbrance::overloaded ? Refusal::overloaded : CheckResult();
}

CheckResult check_stairs(const Level& level, const Creature& creature) {
  if (const CheckResult refusal = check_reach(level, creature)) return refusal;
  if (holder_of(level, creature) != nullptr) return Refusal::held;
  return creature.has(Trait::trapped) ? Refusal::trapped : check_can_walk(creature);
}

}  // namespace

CheckResult check_capability(const Level& level, const Creature& creature, Capability capability) {
  switch (capability) {
    case Capability::read: return creature.has(Trait::blind) ? Refusal::blind : CheckResult();
    case Capability::reach_out: return check_reach(level, creature);
    case Capability::touch_floor: return check_floor(level, creature);
    case Capability::walk: return check_can_walk(creature);
    case Capability::climb: return check_stairs(level, creature);
    case Capability::descend: break;
  }
  if (const CheckResult refusal = check_floor(level, creature)) return refusal;
  return check_stairs(level, creature);
}

bool senses_floor(const Level& level, const Creature& hero) {
  return is_able_to(level, hero,
                    hero.has(Trait::blind) ? Capability::touch_floor : Capability::reach_out);
}

bool can_affect(const Level& level, const Creature& one, const Creature& other) {
  const auto is_shut_off = [&](const Creature& creature) {
    const Creature* container = container_of(level, creature);
    return container != nullptr && container != &one && container != &other;
  };
  return &one == &other || (!is_shut_off(one) && !is_shut_off(other));
}

Point square_towards(const Level& level, const Creature& creature, Direction direction) {
  const Creature* container = container_of(level, creature);
  return container != nullptr ? container->position : creature.position + direction;
}

IsOpen open_squares_of(const Level& level) {
  return [&level](Point square) { return is_clear(level.terrain(square)); };
}

std::vector<Point> path_of_shot(const Level& level, const Creature& shooter, const Aim& aim,
                                int range) {
  if (const Creature* container = container_of(level, shooter)) return {container->position};
  return path_of(shooter.position, aim, range, open_squares_of(level));
}

bool can_dodge(const Creature& creature) {
  const bool is_waiting =
      !creature.is_hero() && creature.as_monster().strategy.vigil != WakeCondition::none;
  return !creature.conditions.asleep && !is_waiting && !creature.is_helpless() &&
         !creature.has(Trait::held) && !creature.has(Trait::stationary) &&
         !creature.has(Trait::pinned) && !creature.has(Trait::dazed);
}

}  // namespace warren::game
