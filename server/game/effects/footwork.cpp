// Effects that move creatures a few squares in a fight: shoves, leaps and rescues.
#include <algorithm>

#include "game/combat/combinations.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/dungeon/traps.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/bills.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sides.hpp"
#include "game/terrain/exposure.hpp"

namespace warren::game::effects {
namespace {

bool is_movable(const Creature& creature) {
  return !creature.has(Trait::stationary) && (creature.is_hero() || !creature.as_monster().tail);
}

// Nobody is put where they cannot stand, and no hero is made a thief by leaving a shop.
bool may_be_put(const RuleContext& context, const Creature& creature, Point square) {
  return can_stand_on(context.level, creature, square) &&
         (!creature.is_hero() || !would_make_a_thief(context.world, creature, square));
}

// Moves a creature to the vacant square beside `centre` that `cost` rates lowest. Its own square
// counts as vacant. Returns false if there is none.
template <class Cost>
bool move_beside(const RuleContext& context, Creature& creature, Point centre, Cost cost) {
  std::vector<Point> squares = free_neighbours(context.level, centre);
  std::erase_if(squares, [&](Point square) { return !may_be_put(context, creature, square); });
  if (adjacent(creature.position, centre)) squares.push_back(creature.position);
  if (squares.empty()) return false;
  const Point best = std::ranges::min(squares, {}, cost);
  if (best != creature.position) displace(context, creature, best);
  return true;
}

// Returns the square that an effect on its own user is aimed at, if the user can get there.
std::optional<Point> destination_of(const EffectContext& effect) {
  const Level& level = effect.context.level;
  const Creature& user = effect.target;
  if (!effect.aim || effect.user != &user || !is_movable(user) ||
      !is_able_to(level, user, Capability::reach_out))
    return std::nullopt;
  const Point square = aimed_square(user.position, *effect.aim);
  const bool is_reachable = square != user.position && effect.ability != nullptr &&
                            step_distance(user.position, square) <= effect.ability->range &&
                            has_clear_line(level, user.position, square);
  return is_reachable ? std::optional(square) : std::nullopt;
}

// Only a monster can be pushed onto a trap, or into water, lava or a chasm.
bool can_be_pushed_to(const RuleContext& context, const Creature& victim, Point square) {
  const Level& level = context.level;
  if (victim.is_hero()) return is_free(level, square) && may_be_put(context, victim, square);
  return is_clear(level.terrain(square)) && level.creature_at(square) == nullptr;
}

// The victim, and any foe that it is pushed against, is hurt and dazed.
void slam(const RuleContext& context, Creature& shover, Creature& victim, Point obstacle) {
  Creature* other = context.level.creature_at(obstacle);
  for (Creature* one : {&victim, other != &victim ? other : nullptr}) {
    if (one == nullptr || context.is_gone(*one) || !one->is_hostile_to(shover) ||
        shot_passes_by(context, shover, *one))
      continue;
    start_attack(context, shover, *one);
    context.emit_fact(Fact::slammed, *one);
    deal_damage(context, {&shover}, *one, roll({1 + shover.stats.level / 4, 6}, context.rng()));
    if (!context.is_gone(*one)) renew_condition(context, *one, Trait::dazed, 1);
  }
}

void push(const RuleContext& context, Creature& shover, Creature& victim, int squares) {
  const Direction way = nearest_direction(shover.position, victim.position);
  const bool is_too_heavy = victim.has(Trait::big) || victim.has(Trait::stationary);
  for (int done = 0; done < squares; ++done) {
    const Point square = victim.position + way;
    if (is_too_heavy || !can_be_pushed_to(context, victim, square)) {
      if (shover.has(Trait::slams))
        slam(context, shover, victim, is_too_heavy ? victim.position : square);
      return;
    }
    if (done == 0) context.emit_fact(Fact::shoved, victim);
    displace(context, victim, square);
    if (has_no_footing(context.level.terrain(square))) {
      // The condition gives the shover the credit if the victim drowns.
      renew_condition(context, victim, Trait::reeling, 2);
      return record_giver(victim, Trait::reeling, &shover);
    }
    const TerrainKind* ground = special_kind_at(context.level, square);
    if (ground != nullptr && ground->is_slippery && !is_airborne(victim) && done + 1 == squares)
      ++squares;
    tread_on_ground(context, victim);
    if (context.is_gone(victim) || victim.position != square) return;
    if (context.level.traps.contains(square)) return spring_trap(context, victim, &shover);
  }
}

}  // namespace

void shove(const EffectContext& effect) {
  if (effect.user == nullptr || effect.user == &effect.target) return;
  const FinishingHit hit(effect.context, effect.user, effect.target, Impact::shove);
  push(effect.context, *effect.user, effect.target, std::min(effect.amount(), map_width));
  hit.follow_through(0);
}

// Takes the user to the square aimed at, or to the near side of whoever is on it.
void leap(const EffectContext& effect) {
  const RuleContext& context = effect.context;
  Creature& user = effect.target;
  const std::optional<Point> square = destination_of(effect);
  if (!square) return;
  if (context.level.creature_at(*square) == nullptr) {
    if (may_be_put(context, user, *square)) displace(context, user, *square);
    return;
  }
  const Point from = user.position;
  move_beside(context, user, *square, [&](Point one) { return squared_distance(from, one); });
}

void step_behind(const EffectContext& effect) {
  const Point from = effect.target.position;
  if (const std::optional<Point> square = destination_of(effect))
    move_beside(effect.context, effect.target, *square,
                [&](Point one) { return -squared_distance(from, one); });
}

void trade_places(const EffectContext& effect) {
  const RuleContext& context = effect.context;
  Creature& other = effect.target;
  if (effect.user == nullptr || effect.user == &other || context.is_gone(*effect.user)) return;
  Creature& user = *effect.user;
  const Point here = user.position;
  const Point there = other.position;
  const bool is_allowed = (are_allies(user, other) || are_enemies(user, other)) &&
                          is_movable(user) && is_movable(other) &&
                          may_be_put(context, user, there) && may_be_put(context, other, here);
  const auto trap = context.level.traps.find(here);
  const bool is_onto_a_trap = other.is_party_member() && trap != context.level.traps.end() &&
                              trap->second.known && !trap->second.laid_by;
  if (!is_allowed || is_onto_a_trap) return context.emit_fact(Fact::blocked, user);
  context.emit_fact(Fact::traded_places, user, other);
  displace(context, other, here);
  displace(context, user, there);
}

void haul(const EffectContext& effect) {
  Creature& other = effect.target;
  if (effect.user == nullptr || effect.user == &other || !is_movable(other) ||
      other.has(Trait::big))
    return;
  const Point from = other.position;
  if (adjacent(from, effect.user->position)) return;
  if (move_beside(effect.context, other, effect.user->position,
                  [&](Point one) { return squared_distance(from, one); }))
    effect.context.emit_fact(Fact::hauled, *effect.user, other);
}

}  // namespace warren::game::effects
