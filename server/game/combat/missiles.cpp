#include "game/combat/missiles.hpp"

#include "game/combat/damage.hpp"
#include "game/combat/item_effects.hpp"
#include "game/combat/melee.hpp"
#include "game/combat/reactions.hpp"
#include "game/combat/terrain_effects.hpp"
#include "game/creatures/conditions.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/meals.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sides.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game {
namespace {

Flight flight_appearance(const World& world, const Item& missile) {
  const Family family = missile.kind->family;
  return {.glyph = family == Family::weapon ? "" : world.content->families.at(family).glyph};
}

// Any potion leaves a foe wet, unless it burns. That comes after the potion has had its chance to
// be identified, since it tells nothing of its kind.
void soak_with_potion(const RuleContext& context, const Creature& thrower, Creature& target,
                      const Item& potion) {
  if (context.is_gone(target) || !target.is_hostile_to(thrower) ||
      has_effect(effects_of(potion), "burn"))
    return;
  constexpr int wet_turns = 8;
  renew_condition(context, target, Trait::wet, wet_turns);
  record_giver(target, Trait::wet, &thrower);
}

// A thrown potion never misses, and is used up wherever it lands.
void throw_potion(const RuleContext& context, Creature& thrower, const Item& potion,
                  const Aim& aim) {
  use_up(context, potion);
  const bool is_for_friends = is_known_helpful(context.world, potion);
  Flight flight = flight_appearance(context.world, potion);
  Creature* target = nullptr;
  for (const Point square :
       path_of_shot(context.level, thrower, aim, missile_range(thrower, potion))) {
    flight.squares.push_back(square);
    Creature* met = context.level.creature_at(square);
    if (met == nullptr || context.is_gone(*met)) continue;
    const bool is_meant_for_ally =
        is_for_friends && are_allies(thrower, *met) && can_affect(context.level, thrower, *met);
    if (!is_meant_for_ally && shot_passes_by(context, thrower, *met)) continue;
    target = met;
    break;
  }
  const EnumSet<Impact> impacts = impacts_in(effects_of(potion));
  if (is_able_to(context.level, thrower, Capability::reach_out)) {
    if (target == nullptr)
      hit_end_of_path(context, thrower, flight.squares, aim, classic_range, impacts);
    if (!flight.squares.empty())
      hit_square(context, flight.squares.back(), impacts, origin_of(context, &thrower));
  }
  context.emit_flight(std::move(flight));
  if (target == nullptr)
    return context.emit_fact(Fact::shattered, thrower, short_name(context.world, potion));
  context.emit_fact(Fact::splashed, thrower, *target, short_name(context.world, potion));
  splash_potion(context, thrower, *target, potion);
  soak_with_potion(context, thrower, *target, potion);
}

// Appends to `path` each square that the missile reaches.
void fly_missile(const RuleContext& context, Creature& thrower, Item missile, const Aim& aim,
                 std::vector<Point>& path) {
  bool met_anybody = false;
  for (const Point square :
       path_of_shot(context.level, thrower, aim, missile_range(thrower, missile))) {
    path.push_back(square);
    Creature* target = context.level.creature_at(square);
    if (target == nullptr || context.is_gone(*target)) continue;
    if (takes_thrown_food(thrower, *target, missile)) {
      return catch_food(context, thrower, *target, missile);
    }
    if (shot_passes_by(context, thrower, *target)) continue;
    met_anybody = true;
    if (!strike_with_missile(context, thrower, *target, missile)) continue;
    if (missile.coating && !context.is_gone(*target)) {
      splash_potion(context, thrower, *target, {.kind = missile.coating->potion});
      if (--missile.coating->hits_left <= 0) missile.coating.reset();
    }
    // Only ammunition breaks.
    if (missile.kind->launcher != nullptr && context.rng().one_in(4))
      return use_up(context, missile);
    break;
  }
  if (!met_anybody) context.emit_fact(Fact::threw, thrower, describe(context.world, missile));
  if (!met_anybody && is_able_to(context.level, thrower, Capability::reach_out))
    hit_end_of_path(context, thrower, path, aim, missile_range(thrower, missile),
                    {Impact::missile});
  missile.was_thrown = thrower.is_hero() && missile.kind->family == Family::weapon;
  drop_item(context, path.empty() ? thrower.position : path.back(), std::move(missile));
}

}  // namespace

const Item* launcher_for(const Creature& creature, const Item& missile) {
  const auto found = std::ranges::find(creature.pack, missile.kind->launcher, &Item::kind);
  return found == creature.pack.end() ? nullptr : &*found;
}

const Item* best_missile(const Creature& creature) {
  const auto harm = [&](const Item& item) {
    return std::pair{item.coating.has_value(),
                     missile_damage(creature, item).twice_the_mean() + 2 * item.enchantment};
  };
  const Item* best = nullptr;
  for (const Item& item : creature.pack) {
    if (item.in_use || item.kind->family != Family::weapon || !item.kind->stack) continue;
    if (best == nullptr || harm(item) > harm(*best)) best = &item;
  }
  return best;
}

void throw_missile(const RuleContext& context, Creature& thrower, Item missile, const Aim& aim) {
  if (missile.kind->family == Family::potion) return throw_potion(context, thrower, missile, aim);
  Flight flight = flight_appearance(context.world, missile);
  fly_missile(context, thrower, std::move(missile), aim, flight.squares);
  context.emit_flight(std::move(flight));
}

Dice missile_damage(const Creature& thrower, const Item& missile) {
  const ItemKind& kind = *missile.kind;
  if (launcher_for(thrower, missile) != nullptr) return kind.fired;
  if (kind.thrown) return *kind.thrown;
  return kind.attacks.empty() ? Dice{1, 1} : kind.attacks.front().damage;
}

int missile_range(const Creature& thrower, const Item& missile) {
  if (missile.kind->family == Family::potion) return classic_range;
  if (launcher_for(thrower, missile) != nullptr) return 10;
  return std::clamp(8 - missile.kind->weight / 40, 1, 8);
}

bool strike_with_missile(const RuleContext& context, Creature& thrower, Creature& target,
                         const Item& missile, AttackStyle style) {
  Bonus bonus =
      with_weapon(bonus_against(thrower, target) + Bonus{style.accuracy}, missile, target);
  if (const Item* launcher = launcher_for(thrower, missile))
    bonus = with_weapon(bonus, *launcher, target);
  const std::vector<Attack>& own = missile.kind->attacks;
  const Blow blow{
      .attack = {missile_damage(thrower, missile), own.empty() ? Effects{} : own.front().effects},
      .bonus = bonus,
      .missile = name_of_one(context.world, missile),
      .damage_percent = style.damage_percent};
  if (!strike(context, thrower, target, blow)) return false;
  react(context, thrower, Trigger::shot, target);
  return true;
}

}  // namespace warren::game
