#include "game/heroes/abilities.hpp"

#include "game/combat/delivery.hpp"
#include "game/combat/missiles.hpp"
#include "game/creatures/stepping.hpp"
#include "game/dungeon/traps.hpp"
#include "game/heroes/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"
#include "game/primitives/talents.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

using actions::ActionContext;

bool moves_its_user(const Ability& ability) {
  return purposes_of(ability).overlaps({Purpose::approach, Purpose::escape, Purpose::rescue});
}

// This goes by the party's map, so that a refusal reveals no wall.
bool seems_in_reach(const Level& level, const Creature& hero, const Ability& ability,
                    Point square) {
  const auto seems_open = [&](Point there) {
    return on_map(there) &&
           (level.remembered[there] == Terrain::rock || is_clear(level.remembered[there]) ||
            (there == square && level.remembered[there] == Terrain::obstacle));
  };
  return !squares_reached(hero.position, square, {ability.shape, ability.range}, seems_open)
              .empty();
}

CheckResult check_free_square(const ActionContext& context, const Ability& ability, Point square) {
  const auto& [world, level, hero] = context;
  const Terrain terrain = level.apparent_terrain(square);
  if (!party_sees(level, square) || known_occupant(level, square) != nullptr || !is_ground(terrain))
    return Refusal::no_room_there;
  if (moves_its_user(ability) && would_make_a_thief(world, hero, square)) return Refusal::unpaid;
  if (!purposes_of(ability).contains(Purpose::trap)) return {};
  const auto trap = level.traps.find(square);
  if (!can_hold_a_trap(terrain) || (trap != level.traps.end() && trap->second.known))
    return Refusal::no_room_there;
  return check_capability(level, hero, Capability::touch_floor);
}

bool seems_to_have_room_beside(const Level& level, const Creature& hero, Point square) {
  return std::ranges::any_of(all_directions, [&](Direction way) {
    const Point beside = square + way;
    const Creature* occupant = known_occupant(level, beside);
    return on_map(beside) &&
           (is_ground(level.remembered[beside]) || level.remembered[beside] == Terrain::rock) &&
           (occupant == nullptr || occupant == &hero);
  });
}

CheckResult check_creature(const ActionContext& context, const Ability& ability, Point square) {
  const Creature* target = known_occupant(context.level, square);
  if (target != nullptr && target->is_party_member() && !ability.aid.empty())
    return can_affect(context.level, context.hero, *target) ? CheckResult()
                                                            : Refusal::friend_swallowed;
  if (!ability.acts_on_foes()) return Refusal::no_ally_there;
  if (target == nullptr || !target->is_hostile_to(context.hero)) return Refusal::no_foe_there;
  if (purposes_of(ability).contains(Purpose::approach) &&
      !seems_to_have_room_beside(context.level, context.hero, square))
    return Refusal::no_room_beside;
  const bool is_seen = party_perceives(context.level, *target);
  const bool lacks_condition =
      ability.only_if && is_seen && !is_in_condition(context.level, *target, *ability.only_if);
  return lacks_condition ? Refusal::wrong_target : CheckResult();
}

CheckResult check_aim(const ActionContext& context, const Ability& ability, Point square) {
  const auto& [world, level, hero] = context;
  if (!is_aimed(ability.shape)) return {};
  const bool picks_a_square =
      ability.shape == AreaShape::creature || ability.shape == AreaShape::square;
  if (square == hero.position) {
    const bool is_of_use =
        picks_a_square &&
        (!ability.aid.empty() || (ability.shape == AreaShape::square && ability.radius > 0));
    return is_of_use ? CheckResult() : Refusal::needs_aim;
  }
  // From inside a monster, any aim hits that monster.
  if (!picks_a_square || !is_able_to(level, hero, Capability::reach_out)) return {};
  if (!seems_in_reach(level, hero, ability, square)) return Refusal::out_of_reach;
  if (ability.shape == AreaShape::creature) return check_creature(context, ability, square);
  return aim_of(ability) == AimAt::free_square ? check_free_square(context, ability, square)
                                               : CheckResult();
}

Point square_of(const Creature& hero, const UseAbility& use) {
  return aimed_square(hero.position, use.aim.value_or(hero.position));
}

}  // namespace

CheckResult check_readiness(const Level& level, const Creature& hero, const Ability& ability) {
  if (turns_until_ready(hero, ability) > 0) return Refusal::not_ready;
  if (ability.hp_cost_percent > 0 && hp_cost_of(hero, ability) >= hero.stats.hp)
    return Refusal::too_hurt;
  if (ability.attack == AttackKind::missile && best_missile(hero) == nullptr)
    return Refusal::nothing_to_fire;
  if (!moves_its_user(ability)) return {};
  if (const CheckResult refusal = check_capability(level, hero, Capability::reach_out))
    return refusal;
  return check_capability(level, hero, Capability::walk);
}

namespace actions {

CheckResult check(const ActionContext& context, const UseAbility& use) {
  const Ability* known = find_ability(context.hero, use.key);
  if (known == nullptr) return Refusal::no_such_ability;
  const Ability ability = with_talents(context.hero, *known);
  if (const CheckResult refusal = check_readiness(context.level, context.hero, ability))
    return refusal;
  return check_aim(context, ability, square_of(context.hero, use));
}

CheckResult check(const ActionContext& context, const Learn& learn) {
  if (context.hero.is_dead()) return Refusal::game_over;
  return find_offer(context.hero, learn.key) != nullptr ? CheckResult() : Refusal::not_offered;
}

void perform(const RuleContext& context, Creature& hero, const UseAbility& use) {
  const Ability& ability = *find_ability(hero, use.key);
  const Point from = hero.position;
  Creature* target = context.level.creature_at(square_of(hero, use));
  const bool is_a_blow =
      ability.attack == AttackKind::weapon && ability.shape == AreaShape::creature;
  if (is_a_blow && target != nullptr && target->is_hostile_to(hero))
    penalise_unchivalrous_blow(context, hero, *target);
  perform_ability(context, {ability, hero, use.aim.value_or(from), target});
  if (hero.position != from && !context.is_gone(hero)) handle_items_underfoot(context, hero);
}

// The hero may have stepped out, so this touches nothing on the map.
void perform(const RuleContext& context, Creature& hero, const Learn& learn) {
  const Talent* talent = find_offer(hero, learn.key);
  hero.as_hero().talents.push_back(talent);
  context.level.sight_is_stale = true;
  context.emit_fact(Fact::picked_talent, hero, talent->name);
}

}  // namespace actions
}  // namespace warren::game
