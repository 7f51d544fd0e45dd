#include "game/society/shops.hpp"

#include <utility>

#include "game/items/bills.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/item_knowledge.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/offices.hpp"

namespace warren::game {
namespace {

void tag_for_sale(Item& item, const Creature& keeper) {
  if (item.kind->price > 0) item.tag = PriceTag{keeper.id, item.kind->price};
}

void mark_shop_squares(Level& level, Point post) {
  for (std::vector<Point> frontier{post}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    const Terrain terrain = level.terrain(square);
    if (!is_clear(terrain) || is_door(terrain) || level.place_at(square) == SpecialRoom::shop)
      continue;
    level.squares.set(square, &Square::place, SpecialRoom::shop);
    for (const Direction way : straight_directions) frontier.push_back(square + way);
  }
}

}  // namespace

void open_shop(Level& level, Creature& keeper) {
  Shopkeeper shop{.post = {level.id, keeper.position}, .door = keeper.position};
  for (const Direction way : straight_directions) {
    if (is_door(level.terrain(keeper.position + way))) shop.door = keeper.position + way;
  }
  assign_office(keeper, shop);
  mark_shop_squares(level, keeper.position);
  for (auto& [square, pile] : level.piles) {
    if (level.place_at(square) != SpecialRoom::shop) continue;
    for (Item& item : pile) tag_for_sale(item, keeper);
  }
}

std::optional<CreatureId> debtor_for(const Creature& keeper, const Creature& hero) {
  if (owed_to(keeper, hero) > 0 || keeper.is_hostile_to(hero)) return hero.id;
  for (const auto& [debtor, bill] : keeper.office<Shopkeeper>()->bills) {
    if (bill > 0) return debtor;
  }
  return std::nullopt;
}

bool can_pay(const Creature& keeper, const Creature& hero) {
  const auto& bills = keeper.office<Shopkeeper>()->bills;
  const auto bill = bills.find(debtor_for(keeper, hero).value_or(hero.id));
  if (bill == bills.end() || hero.gold >= bill->second) return true;
  return hero.gold > 0 && !carries_goods_of(keeper, hero);
}

void pay_bill(const RuleContext& context, Creature& keeper, Creature& hero) {
  Shopkeeper& shop = *keeper.office<Shopkeeper>();
  const CreatureId debtor = debtor_for(keeper, hero).value_or(hero.id);
  const int owed = shop.bills[debtor];
  const int sum = std::clamp(owed, 0, hero.gold);
  hero.gold -= sum;
  keeper.gold += std::min(sum, max_gold - keeper.gold);
  credit_bill(context.world, keeper, debtor, sum);
  context.emit_fact(Fact::paid, hero, keeper, sum);
  if (sum < owed) return context.emit_fact(Fact::quoted_bill, keeper, hero, owed - sum);
  appease(context, keeper, context.world.hero(debtor));
}

int offer_for(const World& world, const Item& item) {
  const bool is_wanted =
      !item.tag && !item.bound_to && !item.remains && item.kind != world.content->relic;
  return is_wanted ? item.count * item.kind->price / 2 : 0;
}

SalePrice sale_price_of(const World& world, const Item& item) {
  if (is_known(world, *item.kind)) return {offer_for(world, item), offer_for(world, item)};
  SalePrice price{.least = max_gold};
  Item guess = item;
  for (const auto& [key, kind] : world.content->items) {
    if (kind.family != item.kind->family || kind.look.one.empty()) continue;
    guess.kind = &kind;
    const int offer = offer_for(world, guess);
    price = {std::min(price.least, offer), std::max(price.most, offer)};
  }
  return price;
}

void sell(const RuleContext& context, const Creature& keeper, Creature& hero, Item item) {
  const int offer = offer_for(context.world, item);
  context.emit_fact(Fact::sold, hero,
                    describe(context.world, item) + " for " + std::to_string(offer) + " gold");
  hero.gold += std::min(offer, max_gold - hero.gold);
  tag_for_sale(item, keeper);
  put_down(context.level, hero.position, std::move(item));
}

}  // namespace warren::game
