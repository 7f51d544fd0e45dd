#include "game/items/bills.hpp"

#include <functional>
#include <utility>

#include "game/primitives/naming.hpp"
#include "game/primitives/shopkeepers.hpp"

namespace warren::game {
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

// Null if he is dead.
template <class AnyWorld>
auto keeper_named(AnyWorld& world, const PriceTag& tag)
    -> decltype(&world.migrants.front().monster) {
  for (auto& [depth, level] : world.levels) {
    if (level.has_creature(tag.keeper) && !level.creature(tag.keeper).is_dead())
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

void remove_tags(World& world, CreatureId keeper) {
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->keeper == keeper) item.tag.reset();
  });
}

}  // namespace

void credit(World& world, Creature& keeper, CreatureId debtor, int gold) {
  charge(*keeper.office<Shopkeeper>(), debtor, -gold);
  if (owed_to(keeper, world.hero(debtor)) > 0) return;
  for_each_item(world, [&](Item& item) {
    if (belongs_to(item, keeper) && item.tag->debtor == debtor) item.tag.reset();
  });
}

void close_shop(World& world, const Creature& keeper) { remove_tags(world, keeper.id); }

int bill_of(const World& world, const Creature& hero) {
  const Level& level = world.level_of(hero);
  std::int64_t total = 0;
  for (const auto& [id, creature] : level.creatures) total += std::max(0, owed_to(creature, hero));

  // Every view asks this, so the other levels are searched only when there is a reason to.
  const bool is_unattended =
      level.place_at(hero.position) == SpecialRoom::shop && keeper_of_shop(level) == nullptr;
  if (is_unattended || has_unpaid_goods(hero)) {
    for (const Creature* keeper : all_keepers(world)) {
      const auto is_his = [&](const Item& item) { return belongs_to(item, *keeper); };
      if (!level.has_creature(keeper->id) &&
          (is_in_shop(level, *keeper, hero.position) || std::ranges::any_of(hero.pack, is_his))) {
        total += std::max(0, owed_to(*keeper, hero));
      }
    }
  }
  return static_cast<int>(std::min<std::int64_t>(total, most_gold));
}

bool is_among_stock(const World& world, const Level& level, Point square, const PriceTag& tag) {
  const Creature* keeper = keeper_named(world, tag);
  return keeper != nullptr && level.place_at(square) == SpecialRoom::shop &&
         is_in_shop(level, *keeper, square);
}

bool would_make_a_thief(const World& world, const Creature& hero, Point square) {
  const Level& level = world.level_of(hero);
  if (level.place_at(square) == SpecialRoom::shop) return false;
  if (!has_unpaid_goods(hero) && bill_of(world, hero) == 0) return false;
  const Creature* keeper = owner_of_shop(world, level);
  return keeper != nullptr && is_in_shop(level, *keeper, hero.position) &&
         (owed_to(*keeper, hero) > 0 || carries_goods_of(*keeper, hero));
}

bool carries_goods_of(const Creature& keeper, const Creature& hero) {
  return std::ranges::any_of(
      hero.pack, [&](const Item& item) { return belongs_to(item, keeper) && !item.is_stuck(); });
}

bool is_stopped_at_door(const Creature& keeper, const Creature& hero) {
  return carries_goods_of(keeper, hero) || (owed_to(keeper, hero) > 0 && hero.gold > 0);
}

void put_on_bill(const RuleContext& context, const Creature& hero, Item& item) {
  if (!item.tag || item.tag->debtor == hero.id) return;
  World& world = context.world;
  Creature* keeper = keeper_named(world, *item.tag);
  if (keeper == nullptr) {
    remove_tags(world, item.tag->keeper);
    return item.tag.reset();
  }
  const int price = item.price();
  if (const std::optional<CreatureId> former = std::exchange(item.tag->debtor, hero.id)) {
    context.emit_fact(Fact::took_on_debt, hero, world.hero(*former), describe(world, item));
    credit(world, *keeper, *former, price);
  }
  const int surcharge = keeper->is_hostile_to(hero) ? price / 3 : 0;
  charge(*keeper->office<Shopkeeper>(), hero.id, price + surcharge);
  if (owed_to(*keeper, hero) > 0) return;
  // Their credit has paid for it.
  credit(world, *keeper, hero.id, 0);
  item.tag.reset();
}

void bill_for_goods_carried_out(const RuleContext& context, Creature& hero) {
  for (Item& item : hero.pack) {
    if (!item.tag || item.tag->debtor == hero.id) continue;
    const Creature* keeper = keeper_named(context.world, *item.tag);
    if (keeper == nullptr || !is_in_shop(context.level, *keeper, hero.position))
      put_on_bill(context, hero, item);
  }
}

void close_dead_heros_bills(const RuleContext& context, const Creature& hero) {
  World& world = context.world;
  for (Creature* keeper : all_keepers(world)) keeper->office<Shopkeeper>()->bills.erase(hero.id);
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->debtor == hero.id) item.tag->debtor.reset();
  });
  for (const Creature* heir : world.living_heroes()) {
    for (Item& item : world.hero(heir->id).pack) {
      if (item.tag && !item.tag->debtor) put_on_bill(context, *heir, item);
    }
  }
}

// A missile is in no pack or pile while it flies, so a death that it causes leaves its tag as it
// was. The tag is put right here.
void take_back_goods(const RuleContext& context, Point square, Item& item) {
  if (!item.tag) return;
  World& world = context.world;
  Creature* keeper = keeper_named(world, *item.tag);
  if (keeper == nullptr) return item.tag.reset();
  std::optional<CreatureId>& debtor = item.tag->debtor;
  if (debtor && world.hero(*debtor).is_dead()) debtor.reset();
  if (!is_among_stock(world, context.level, square, *item.tag)) return;
  item.was_thrown = false;
  if (debtor) credit(world, *keeper, *std::exchange(debtor, std::nullopt), item.price());
}

void bill_for_use(const RuleContext& context, const Creature& hero, const Item& item) {
  Creature* keeper = item.tag ? keeper_named(context.world, *item.tag) : nullptr;
  if (keeper == nullptr) return;
  charge(*keeper->office<Shopkeeper>(), hero.id, item.tag->each / 4);
  context.emit_fact(Fact::billed, hero, std::to_string(item.tag->each / 4));
}

void add_damages(Creature& monster, const Creature& hero, Offence offence) {
  const int damages =
      std::max(owed_to(monster, hero) / 3, offence == Offence::blow ? damages_for_a_blow : 0);
  if (auto* books = monster.office<Shopkeeper>()) charge(*books, hero.id, damages);
}

}  // namespace warren::game
