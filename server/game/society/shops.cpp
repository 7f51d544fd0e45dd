#include "game/society/shops.hpp"

#include <functional>

#include "game/items/piles.hpp"
#include "game/perception/naming.hpp"
#include "game/society/attitudes.hpp"
#include "game/society/places.hpp"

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

// Null if the keeper named on a tag is not here.
Shopkeeper* books_for(Level& level, const PriceTag& tag) {
  return level.holds(tag.keeper) ? level.creature(tag.keeper).office<Shopkeeper>() : nullptr;
}

// Wherever they are.
std::vector<Creature*> all_keepers(World& world) {
  std::vector<Creature*> keepers;
  for (auto& [depth, level] : world.levels) {
    for (auto& [id, creature] : level.creatures) keepers.push_back(&creature);
  }
  for (Migrant& migrant : world.migrants) keepers.push_back(&migrant.monster);
  std::erase_if(keepers, [](Creature* one) { return one->office<Shopkeeper>() == nullptr; });
  return keepers;
}

// Null only if his kind has been wiped out.
Creature* keeper_named(World& world, const PriceTag& tag) {
  const std::vector<Creature*> keepers = all_keepers(world);
  const auto keeper = std::ranges::find(keepers, tag.keeper, &Creature::id);
  return keeper == keepers.end() ? nullptr : *keeper;
}

void charge(Shopkeeper& books, CreatureId hero, int gold) {
  int& bill = books.bills[hero];
  bill = std::min(bill + gold, most_gold);
  if (bill == 0) books.bills.erase(hero);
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

void close_shop(World& world, const Creature& keeper) {
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->keeper == keeper.id) item.tag.reset();
  });
}

const Creature* keeper_of_shop(const Level& level) {
  for (const auto& [id, creature] : level.creatures) {
    const auto* books = creature.office<Shopkeeper>();
    if (books != nullptr && books->post.depth == level.depth && !creature.is_dead())
      return &creature;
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

int bill_of(const Level& level, const Creature& hero) {
  int total = 0;
  for (const auto& [id, creature] : level.creatures) total += std::max(0, owed_to(creature, hero));
  return total;
}

bool is_barred(const Creature& keeper, const Creature& hero) {
  const auto is_returnable = [&](const Item& item) {
    return item.tag && item.tag->keeper == keeper.id && !item.is_stuck();
  };
  return std::ranges::any_of(hero.pack, is_returnable) ||
         (owed_to(keeper, hero) > 0 && hero.gold > 0);
}

void put_on_bill(World& world, const Creature& hero, Item& item) {
  if (!item.tag || item.tag->debtor) return;
  Creature* keeper = keeper_named(world, *item.tag);
  if (keeper == nullptr) return item.tag.reset();
  item.tag->debtor = hero.id;
  const int surcharge = keeper->is_hostile_to(hero) ? item.price() / 3 : 0;
  charge(*keeper->office<Shopkeeper>(), hero.id, item.price() + surcharge);
  if (owed_to(*keeper, hero) <= 0) item.tag.reset();  // Their credit has paid for it.
}

void settle_estate(World& world, const Creature& hero) {
  for (Creature* keeper : all_keepers(world)) keeper->office<Shopkeeper>()->bills.erase(hero.id);
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->debtor == hero.id) item.tag->debtor.reset();
  });
  for (const Creature* heir : world.living_heroes()) {
    for (Item& item : world.hero(heir->id).pack) put_on_bill(world, *heir, item);
  }
}

void take_back_goods(Level& level, Point square, Item& item) {
  if (!item.tag || !item.tag->debtor) return;
  Shopkeeper* books = books_for(level, *item.tag);
  if (books == nullptr || books->post.depth != level.depth || level.place_at(square) != Place::shop)
    return;
  charge(*books, *item.tag->debtor, -item.price());
  item.tag->debtor.reset();
  item.was_thrown = false;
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
  return hero.gold > 0 && std::ranges::none_of(hero.pack, [](const Item& item) {
           return item.tag && !item.is_stuck();
         });
}

void pay_bill(const Stage& stage, Creature& keeper, Creature& hero) {
  Shopkeeper& books = *keeper.office<Shopkeeper>();
  const CreatureId debtor = debtor_for(keeper, hero).value_or(hero.id);
  const int owed = books.bills[debtor];
  const int sum = std::clamp(owed, 0, hero.gold);
  hero.gold -= sum;
  keeper.gold += std::min(sum, most_gold - keeper.gold);
  charge(books, debtor, -sum);
  stage.note(Fact::paid, hero, keeper, std::to_string(sum));
  if (sum < owed) return stage.note(Fact::quoted_bill, keeper, hero, std::to_string(owed - sum));

  for_each_item(stage.world, [&](Item& item) {
    if (item.tag && item.tag->keeper == keeper.id && item.tag->debtor == debtor) item.tag.reset();
  });
  appease(stage, keeper, stage.world.hero(debtor));
}

int offer_for(const World& world, const Item& item) {
  const bool is_wanted =
      !item.tag && !item.bound_to && !item.remains && item.kind != world.content->relic;
  return is_wanted ? item.count * item.kind->price / 2 : 0;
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
