#include "game/combat/missiles.hpp"

#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/combat/targeting.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/meals.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

Dice damage_of(const Creature& thrower, const Item& missile) {
  const ItemKind& kind = *missile.kind;
  if (launcher_for(thrower, missile) != nullptr) return kind.fired;
  if (kind.thrown) return *kind.thrown;
  return kind.attacks.empty() ? Dice{1, 1} : kind.attacks.front().damage;
}

int range_of(const Creature& thrower, const Item& missile) {
  if (launcher_for(thrower, missile) != nullptr) return 10;
  return std::clamp(8 - missile.kind->weight / 40, 1, 8);
}

bool strike_with_missile(const RuleContext& context, Creature& thrower, Creature& target,
                         const Item& missile) {
  Bonus bonus = with_weapon(bonus_against(thrower, target), missile, target);
  if (const Item* launcher = launcher_for(thrower, missile)) {
    bonus = with_weapon(bonus, *launcher, target);
  }
  const std::vector<Attack>& own = missile.kind->attacks;
  const Attack attack{damage_of(thrower, missile), own.empty() ? Effects{} : own.front().effects};
  return strike(context, thrower, target, {attack, bonus, short_name(context.world, missile)});
}

Flight flight_appearance(const World& world, const Item& missile) {
  const Family family = missile.kind->family;
  return {.glyph = family == Family::weapon ? "" : world.content->families.at(family).glyph};
}

// A thrown potion never misses, and is used up wherever it lands.
void throw_potion(const RuleContext& context, Creature& thrower, const Item& potion,
                  Direction direction) {
  use_up(context, potion);
  Creature* target =
      shoot_bolt(context, thrower, direction, flight_appearance(context.world, potion),
                 is_known_helpful(context.world, potion));
  if (target == nullptr)
    return context.emit_fact(Fact::shattered, thrower, short_name(context.world, potion));
  context.emit_fact(Fact::splashed, thrower, *target, short_name(context.world, potion));
  splash_potion(context, thrower, *target, potion);
}

// Appends to `path` each square that the missile reaches.
void fly_missile(const RuleContext& context, Creature& thrower, Item missile, Direction direction,
                 std::vector<Point>& path) {
  bool met_anybody = false;
  for (const Point square :
       path_of_shot(context.level, thrower, direction, range_of(thrower, missile))) {
    path.push_back(square);
    Creature* target = context.level.creature_at(square);
    if (target == nullptr || context.is_gone(*target)) continue;
    if (takes_thrown_food(thrower, *target, missile)) {
      return catch_food(context, thrower, *target, missile);
    }
    if (shot_passes_by(context, thrower, *target)) continue;
    met_anybody = true;
    if (!strike_with_missile(context, thrower, *target, missile)) continue;
    // Only ammunition breaks.
    if (missile.kind->launcher != nullptr && context.rng().one_in(4))
      return use_up(context, missile);
    break;
  }
  if (!met_anybody) context.emit_fact(Fact::threw, thrower, describe(context.world, missile));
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
    return damage_of(creature, item).twice_the_mean() + 2 * item.enchantment;
  };
  const Item* best = nullptr;
  for (const Item& item : creature.pack) {
    if (item.in_use || item.kind->family != Family::weapon || !item.kind->stack) continue;
    if (best == nullptr || harm(item) > harm(*best)) best = &item;
  }
  return best;
}

void throw_missile(const RuleContext& context, Creature& thrower, Item missile,
                   Direction direction) {
  if (missile.kind->family == Family::potion)
    return throw_potion(context, thrower, missile, direction);
  Flight flight = flight_appearance(context.world, missile);
  fly_missile(context, thrower, std::move(missile), direction, flight.squares);
  context.emit_flight(std::move(flight));
}

}  // namespace warren::game
