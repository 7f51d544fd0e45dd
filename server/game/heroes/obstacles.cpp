#include "game/heroes/obstacles.hpp"

#include <algorithm>

#include "game/combat/damage.hpp"
#include "game/creatures/stepping.hpp"
#include "game/effects/apply.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/terrain/boulders.hpp"
#include "game/terrain/changes.hpp"
#include "game/terrain/circuits.hpp"

namespace warren::game {
namespace {

// Returns the least valuable stack that would pay the price, or null.
const Item* item_to_pay(const Creature& hero, const TerrainPrice& price) {
  const Item* cheapest = nullptr;
  for (const Item& item : hero.pack) {
    const bool will_do = item.kind == price.item || item.kind->family == price.family;
    if (will_do && !item.in_use && !item.tag && !item.bound_to &&
        (cheapest == nullptr || item.kind->price < cheapest->kind->price))
      cheapest = &item;
  }
  return cheapest;
}

bool asks_for_an_item(const TerrainPrice& price) { return price.item != nullptr || price.family; }

void pay(const RuleContext& context, Creature& hero, const TerrainPrice& price) {
  if (price.gold > 0) {
    hero.gold -= price.gold;
    context.emit_fact(Fact::paid_price, hero, std::to_string(price.gold) + " gold");
  }
  if (!asks_for_an_item(price)) return;
  const Item given = take_from_pack(context.world, hero, item_to_pay(hero, price)->letter, 1);
  use_up(context, given);
  context.emit_fact(Fact::paid_price, hero, describe(context.world, given));
}

void use(const RuleContext& context, Creature& hero, Point square, const TerrainKind& kind) {
  pay(context, hero, kind.price);
  operate(context, square, origin_of(context, &hero));
  apply_effects(kind.effects, {.context = context, .target = hero, .cause = kind.appearance.name});
  const std::optional<Point> pad = pad_after(context.level, square);
  const std::vector<Point> landings =
      pad ? free_neighbours(context.level, *pad) : std::vector<Point>{};
  if (landings.empty() || context.is_gone(hero)) return;
  context.emit_fact(Fact::teleported, hero);
  displace(context, hero, landings.front());
}

}  // namespace

CheckResult check_obstacle(const Level& level, const Creature& hero, Point square) {
  const TerrainKind* kind = level.squares[square].kind;
  if (kind == nullptr || (!kind->is_pushable && !kind->changes_by(TerrainCause::use)))
    return Refusal::blocked;
  const bool can_pay = hero.gold >= kind->price.gold && (!asks_for_an_item(kind->price) ||
                                                         item_to_pay(hero, kind->price) != nullptr);
  return can_pay ? CheckResult() : Refusal::cannot_pay_price;
}

bool move_into_obstacle(const RuleContext& context, Creature& hero, Point square) {
  const TerrainKind& kind = *special_kind_at(context.level, square);
  if (!kind.is_pushable) {
    use(context, hero, square, kind);
    return false;
  }
  const bool has_moved =
      push_boulder(context, hero, square, nearest_direction(hero.position, square));
  if (!has_moved) context.emit_fact(Fact::would_not_budge, hero);
  return has_moved;
}

CheckResult check_jump(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  if (boss_of(level) != nullptr) return Refusal::sealed;
  return level_towards(world, level, level.id.depth + 1) ? CheckResult() : Refusal::bottomless;
}

void jump_into_chasm(const RuleContext& context, Creature& hero) {
  const Level& level = context.level;
  deal_damage(context, {}, hero, hero.stats.hp / 4);
  if (context.is_gone(hero)) return;
  context.level.flag_to_leave(
      {hero.id, Exit::chasm, level_towards(context.world, level, level.id.depth + 1).value()});
}

}  // namespace warren::game
