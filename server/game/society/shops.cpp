#include "game/society/shops.hpp"

#include <functional>
#include <utility>

#include "game/items/discoveries.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/naming.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/offices.hpp"

namespace warren {
namespace {

constexpr int damages_for_a_blow = 200;

void for_each_item(World& world, const std::function<void(Item&)>& visit) {
  const auto visit_pack = [&](Creature& creature) {
    std::ranges::for_each(creature.pack, visit);
    if (creature.disguise<Item>() != nullptr)
      visit(std::get<Item>(*creature.as_monster().disguise));
  };
  for (auto& [depth, level] : world.levels) {
    for (auto& [square, pile] : level.piles) std::ranges::for_each(pile, visit);
    for (auto& [id, creature] : level.creatures) visit_pack(creature);
  }
  for (auto& [id, hero] : world.absent) visit_pack(hero);
  for (Migrant& migrant : world.migrants) visit_pack(migrant.monster);
  for (AbsentPet& absent : world.absent_pets) visit_pack(absent.pet);
}

// The living keepers, wherever they are.
template <class AnyWorld>
auto all_keepers(AnyWorld& world) {
  std::vector<decltype(&world.migrants.front().monster)> keepers;
  const auto consider = [&](auto& creature) {
    if (creature.template office<Shopkeeper>() != nullptr && !creature.is_dead())
      keepers.push_back(&creature);
  };
  for (auto& [depth, level] : world.levels) {
    for (auto& [id, creature] : level.creatures) consider(creature);
  }
  for (auto& migrant : world.migrants) consider(migrant.monster);
  return keepers;
}

// Null if he is dead.
template <class AnyWorld>
auto keeper_named(AnyWorld& world, const PriceTag& tag)
    -> decltype(&world.migrants.front().monster) {
  for (auto& [depth, level] : world.levels) {
    if (level.holds(tag.keeper) && !level.creature(tag.keeper).is_dead())
      return &level.creature(tag.keeper);
  }
  for (auto& migrant : world.migrants) {
    if (migrant.monster.id == tag.keeper) return &migrant.monster;
  }
  return nullptr;
}

bool belongs_to(const Item& item, const Creature& keeper) {
  return item.tag && item.tag->keeper == keeper.id;
}

bool has_unpaid_goods(const Creature& hero) {
  return std::ranges::any_of(hero.pack, [](const Item& item) { return item.tag.has_value(); });
}

void charge(Shopkeeper& books, CreatureId hero, int gold) {
  int& bill = books.bills[hero];
  bill = std::min(bill + gold, most_gold);
  if (bill == 0) books.bills.erase(hero);
}

// Takes gold off a bill. Once nothing is owed, all the goods that were on it are paid for.
void credit(World& world, Creature& keeper, CreatureId debtor, int gold) {
  charge(*keeper.office<Shopkeeper>(), debtor, -gold);
  if (owed_to(keeper, world.hero(debtor)) > 0) return;
  for_each_item(world, [&](Item& item) {
    if (belongs_to(item, keeper) && item.tag->debtor == debtor) item.tag.reset();
  });
}

void remove_tags(World& world, CreatureId keeper) {
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->keeper == keeper) item.tag.reset();
  });
}

void tag_for_sale(Item& item, const Creature& keeper) {
  if (item.kind->price > 0) item.tag = PriceTag{keeper.id, item.kind->price};
}

void mark_out_shop(Level& level, Point post) {
  for (std::vector<Point> frontier{post}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    const Terrain terrain = level.terrain(square);
    if (!is_clear(terrain) || is_door(terrain) || level.place_at(square) == Place::shop) continue;
    level.squares[square].place = Place::shop;
    for (const Direction way : straight_directions) frontier.push_back(square + way);
  }
}

}  // namespace

void open_shop(Level& level, Creature& keeper) {
  Shopkeeper books{.post = {level.depth, keeper.position}, .door = keeper.position};
  for (const Direction way : straight_directions) {
    if (is_door(level.terrain(keeper.position + way))) books.door = keeper.position + way;
  }
  appoint(keeper, books);
  mark_out_shop(level, keeper.position);
  for (auto& [square, pile] : level.piles) {
    if (level.place_at(square) != Place::shop) continue;
    for (Item& item : pile) tag_for_sale(item, keeper);
  }
}

void close_shop(World& world, const Creature& keeper) { remove_tags(world, keeper.id); }

const Creature* keeper_of_shop(const Level& level) {
  for (const auto& [id, creature] : level.creatures) {
    const auto* books = creature.office<Shopkeeper>();
    if (books != nullptr && books->post.depth == level.depth && !creature.is_dead())
      return &creature;
  }
  return nullptr;
}

const Creature* owner_of_shop(const World& world, const Level& level) {
  if (const Creature* keeper = keeper_of_shop(level)) return keeper;
  for (const Creature* keeper : all_keepers(world)) {
    if (keeper->office<Shopkeeper>()->post.depth == level.depth) return keeper;
  }
  return nullptr;
}

bool is_in_shop(const Level& level, const Creature& keeper, Point square) {
  const Shopkeeper& books = *keeper.office<Shopkeeper>();
  return level.depth == books.post.depth &&
         (level.place_at(square) == Place::shop || square == books.door);
}

int owed_to(const Creature& monster, const Creature& hero) {
  const auto* books = monster.office<Shopkeeper>();
  if (books == nullptr || monster.is_dead()) return 0;
  const auto bill = books->bills.find(hero.id);
  return bill == books->bills.end() ? 0 : bill->second;
}

int bill_of(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  std::int64_t total = 0;
  for (const auto& [id, creature] : level.creatures) total += std::max(0, owed_to(creature, hero));

  // Every view asks this, so the other levels are searched only when there is a reason to.
  const bool is_unattended =
      level.place_at(hero.position) == Place::shop && keeper_of_shop(level) == nullptr;
  if (is_unattended || has_unpaid_goods(hero)) {
    for (const Creature* keeper : all_keepers(world)) {
      const auto is_his = [&](const Item& item) { return belongs_to(item, *keeper); };
      if (!level.holds(keeper->id) &&
          (is_in_shop(level, *keeper, hero.position) || std::ranges::any_of(hero.pack, is_his))) {
        total += std::max(0, owed_to(*keeper, hero));
      }
    }
  }
  return static_cast<int>(std::min<std::int64_t>(total, most_gold));
}

bool is_among_stock(const World& world, const Level& level, Point square, const PriceTag& tag) {
  const Creature* keeper = keeper_named(world, tag);
  return keeper != nullptr && level.place_at(square) == Place::shop &&
         is_in_shop(level, *keeper, square);
}

bool would_make_a_thief(const World& world, const Creature& hero, Point square) {
  const Level& level = world.level_of(hero);
  if (level.place_at(square) == Place::shop) return false;
  if (!has_unpaid_goods(hero) && bill_of(world, hero) == 0) return false;
  const Creature* keeper = owner_of_shop(world, level);
  return keeper != nullptr && is_in_shop(level, *keeper, hero.position) &&
         (owed_to(*keeper, hero) > 0 || carries_goods_of(*keeper, hero));
}

bool carries_goods_of(const Creature& keeper, const Creature& hero) {
  return std::ranges::any_of(
      hero.pack, [&](const Item& item) { return belongs_to(item, keeper) && !item.is_stuck(); });
}

bool is_barred(const Creature& keeper, const Creature& hero) {
  return carries_goods_of(keeper, hero) || (owed_to(keeper, hero) > 0 && hero.gold > 0);
}

void put_on_bill(const Stage& stage, const Creature& hero, Item& item) {
  if (!item.tag || item.tag->debtor == hero.id) return;
  World& world = stage.world;
  Creature* keeper = keeper_named(world, *item.tag);
  if (keeper == nullptr) {
    remove_tags(world, item.tag->keeper);
    return item.tag.reset();
  }
  const int price = item.price();
  if (const std::optional<CreatureId> former = std::exchange(item.tag->debtor, hero.id)) {
    stage.note(Fact::took_on_debt, hero, world.hero(*former), describe(world, item));
    credit(world, *keeper, *former, price);
  }
  const int surcharge = keeper->is_hostile_to(hero) ? price / 3 : 0;
  charge(*keeper->office<Shopkeeper>(), hero.id, price + surcharge);
  if (owed_to(*keeper, hero) > 0) return;
  // Their credit has paid for it.
  credit(world, *keeper, hero.id, 0);
  item.tag.reset();
}

void bill_for_goods_carried_out(const Stage& stage, Creature& hero) {
  for (Item& item : hero.pack) {
    if (!item.tag || item.tag->debtor == hero.id) continue;
    const Creature* keeper = keeper_named(stage.world, *item.tag);
    if (keeper == nullptr || !is_in_shop(stage.level, *keeper, hero.position))
      put_on_bill(stage, hero, item);
  }
}

void settle_estate(const Stage& stage, const Creature& hero) {
  World& world = stage.world;
  for (Creature* keeper : all_keepers(world)) keeper->office<Shopkeeper>()->bills.erase(hero.id);
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->debtor == hero.id) item.tag->debtor.reset();
  });
  for (const Creature* heir : world.living_heroes()) {
    for (Item& item : world.hero(heir->id).pack) {
      if (item.tag && !item.tag->debtor) put_on_bill(stage, *heir, item);
    }
  }
}

// A missile is in no pack or pile while it flies, so a death that it causes leaves its tag as it
// was. The tag is put right here.
void take_back_goods(const Stage& stage, Point square, Item& item) {
  if (!item.tag) return;
  World& world = stage.world;
  Creature* keeper = keeper_named(world, *item.tag);
  if (keeper == nullptr) return item.tag.reset();
  std::optional<CreatureId>& debtor = item.tag->debtor;
  if (debtor && world.hero(*debtor).is_dead()) debtor.reset();
  if (!is_among_stock(world, stage.level, square, *item.tag)) return;
  item.was_thrown = false;
  if (debtor) credit(world, *keeper, *std::exchange(debtor, std::nullopt), item.price());
}

void bill_for_use(const Stage& stage, const Creature& hero, const Item& item) {
  Creature* keeper = item.tag ? keeper_named(stage.world, *item.tag) : nullptr;
  if (keeper == nullptr) return;
  charge(*keeper->office<Shopkeeper>(), hero.id, item.tag->each / 4);
  stage.note(Fact::billed, hero, std::to_string(item.tag->each / 4));
}

void add_damages(Creature& monster, const Creature& hero, Offence offence) {
  const int damages =
      std::max(owed_to(monster, hero) / 3, offence == Offence::blow ? damages_for_a_blow : 0);
  if (auto* books = monster.office<Shopkeeper>()) charge(*books, hero.id, damages);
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

void pay_bill(const Stage& stage, Creature& keeper, Creature& hero) {
  Shopkeeper& books = *keeper.office<Shopkeeper>();
  const CreatureId debtor = debtor_for(keeper, hero).value_or(hero.id);
  const int owed = books.bills[debtor];
  const int sum = std::clamp(owed, 0, hero.gold);
  hero.gold -= sum;
  keeper.gold += std::min(sum, most_gold - keeper.gold);
  credit(stage.world, keeper, debtor, sum);
  stage.note(Fact::paid, hero, keeper, std::to_string(sum));
  if (sum < owed) return stage.note(Fact::quoted_bill, keeper, hero, std::to_string(owed - sum));
  appease(stage, keeper, stage.world.hero(debtor));
}

int offer_for(const World& world, const Item& item) {
  const bool is_wanted =
      !item.tag && !item.bound_to && !item.remains && item.kind != world.content->relic;
  return is_wanted ? item.count * item.kind->price / 2 : 0;
}

SalePrice sale_price_of(const World& world, const Item& item) {
  if (is_known(world, *item.kind)) return {offer_for(world, item), offer_for(world, item)};
  SalePrice price{.least = most_gold};
  Item guess = item;
  for (const auto& [key, kind] : world.content->items) {
    if (kind.family != item.kind->family || kind.look.one.empty()) continue;
    guess.kind = &kind;
    const int offer = offer_for(world, guess);
    price = {std::min(price.least, offer), std::max(price.most, offer)};
  }
  return price;
}

void sell(const Stage& stage, const Creature& keeper, Creature& hero, Item item) {
  const int offer = offer_for(stage.world, item);
  stage.note(Fact::sold, hero,
             describe(stage.world, item) + " for " + std::to_string(offer) + " gold");
  hero.gold += std::min(offer, most_gold - hero.gold);
  tag_for_sale(item, keeper);
  put_down(stage.level, hero.position, std::move(item));
}

}  // namespace warren
