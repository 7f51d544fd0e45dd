#include "game/combat/missiles.hpp"

#include "game/combat/damage.hpp"
#include "game/combat/melee.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"
#include "game/combat/targeting.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/meals.hpp"
#include "game/primitives/naming.hpp"

namespace warren {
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

bool hits(const Stage& stage, Creature& thrower, Creature& target, const Item& missile) {
  Bonus bonus = with_weapon(bonus_against(thrower, target), missile, target);
  if (const Item* launcher = launcher_for(thrower, missile)) {
    bonus = with_weapon(bonus, *launcher, target);
  }
  const std::vector<Attack>& own = missile.kind->attacks;
  const Attack attack{damage_of(thrower, missile), own.empty() ? Effects{} : own.front().effects};
  return strike(stage, thrower, target, {attack, bonus, short_name(stage.world, missile)});
}

Flight look_of(const World& world, const Item& missile) {
  const Family family = missile.kind->family;
  return {.glyph = family == Family::weapon ? "" : world.content->families.at(family).glyph};
}

// A potion never misses, and is spent wherever it ends.
void throw_potion(const Stage& stage, Creature& thrower, const Item& potion, Direction direction) {
  use_up(stage, potion);
  Creature* target = shoot_bolt(stage, thrower, direction, look_of(stage.world, potion),
                                is_for_friends(stage.world, potion));
  if (target == nullptr)
    return stage.note(Fact::shattered, thrower, short_name(stage.world, potion));
  stage.note(Fact::splashed, thrower, *target, short_name(stage.world, potion));
  splash(stage, thrower, *target, potion);
}

// Each square that it reaches is added to the path.
void fly(const Stage& stage, Creature& thrower, Item missile, Direction direction,
         std::vector<Point>& path) {
  bool met_anybody = false;
  for (const Point square :
       path_of_shot(stage.level, thrower, direction, range_of(thrower, missile))) {
    path.push_back(square);
    Creature* target = stage.level.creature_at(square);
    if (target == nullptr || stage.is_gone(*target)) continue;
    if (takes_thrown_food(thrower, *target, missile)) {
      return catch_food(stage, thrower, *target, missile);
    }
    if (spares(stage, thrower, *target)) continue;
    met_anybody = true;
    if (!hits(stage, thrower, *target, missile)) continue;
    // Only ammunition breaks.
    if (missile.kind->launcher != nullptr && stage.rng().one_in(4)) return use_up(stage, missile);
    break;
  }
  if (!met_anybody) stage.note(Fact::threw, thrower, describe(stage.world, missile));
  missile.was_thrown = thrower.is_hero() && missile.kind->family == Family::weapon;
  let_fall(stage, path.empty() ? thrower.position : path.back(), std::move(missile));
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

void hurl(const Stage& stage, Creature& thrower, Item missile, Direction direction) {
  if (missile.kind->family == Family::potion)
    return throw_potion(stage, thrower, missile, direction);
  Flight flight = look_of(stage.world, missile);
  fly(stage, thrower, std::move(missile), direction, flight.squares);
  stage.show(std::move(flight));
}

}  // namespace warren
