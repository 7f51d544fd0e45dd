#include "game/items/bills.hpp"

#include <functional>
#include <utility>

#include "game/primitives/naming.hpp"
#include "game/primitives/shopkeepers.hpp"

namespace warren::game {
namespace {

constexpr int min_damages_for_blow = 200;

void for_each_item(World& world, const std::function<void(Item&)>& visit) {
  const auto visit_pack = [&](Creature& creature) {
    std::ranges::for_each(creature.pack, visit);
    if (creature.disguise<Item>() != nullptr)
      visit(std::get<Item>(*creature.as_monster().disguise));
  };
  for (auto& [level_id, level] : world.levels.unpack_all()) {
    for (auto& [square, pile] : level.piles) std::ranges::for_each(pile, visit);
    for (auto& [id, creature] : level.creatures) visit_pack(creature);
  }
  for (auto& [id, hero] : world.absent) visit_pack(hero);
  for (Migrant& migrant : world.migrants) visit_pack(migrant.monster);
  for (AbsentPet& absent : world.absent_pets) visit_pack(absent.pet);
}

// Returns the shopkeeper whom a price tag names, or null if he is dead. Packed levels are searched
// last, since that unpacks them.
template <class AnyWorld>
auto keeper_of_tag(AnyWorld& world, const PriceTag& tag)
    -> decltype(&world.migrants.front().monster) {
  const auto find_among = [&](auto& levels) -> decltype(&world.migrants.front().monster) {
    for (auto& [level_id, level] : levels) {
      if (level.has_creature(tag.keeper) && !level.creature(tag.keeper).is_dead())
        return &level.creature(tag.keeper);
    }
    return nullptr;
  };
  if (auto* const keeper = find_among(world.levels.unpacked())) return keeper;
  for (auto& migrant : world.migrants) {
    if (migrant.monster.id == tag.keeper) return &migrant.monster;
  }
  return find_among(world.levels.unpack_all());
}

bool belongs_to(const Item& item, const Creature& keeper) {
  return item.tag && item.tag->keeper == keeper.id;
}

bool has_unpaid_goods(const Creature& hero) {
  return std::ranges::any_of(hero.pack, [](const Item& item) { return item.tag.has_value(); });
}

void add_to_bill(Shopkeeper& shop, CreatureId hero, int gold) {
  int& bill = shop.bills[hero];
  bill = std::min(bill + gold, max_gold);
  if (bill == 0) shop.bills.erase(hero);
}

void remove_tags(World& world, CreatureId keeper) {
  for_each_item(world, [&](Item& item) {
    if (item.tag && item.tag->keeper == keeper) item.tag.reset();
  });
}

}  // namespace

void credit_bill(World& world, Creature& keeper, CreatureId debtor, int gold) {
  add_to_bill(*keeper.office<Shopkeeper>(), debtor, -gold);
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

  // This runs for every view that is built, so other levels are searched only when they may matter.
  const bool is_unattended =
      level.place_at(hero.position) == SpecialRoom::shop && keeper_of_shop(level) == nullptr;
  const bool has_goods_from_elsewhere = std::ranges::any_of(hero.pack, [&](const Item& item) {
    return item.tag && !level.has_creature(item.tag->keeper);
  });
  if (is_unattended || has_goods_from_elsewhere) {
    for (const Creature* keeper : all_keepers(world)) {
      const auto is_his = [&](const Item& item) { return belongs_to(item, *keeper); };
      if (!level.has_creature(keeper->id) &&
          (is_in_shop(level, *keeper, hero.position) || std::ranges::any_of(hero.pack, is_his))) {
        total += std::max(0, owed_to(*keeper, hero));
      }
    }
  }
  return static_cast<int>(std::min<std::int64_t>(total, max_gold));
}

bool is_among_stock(const World& world, const Level& level, Point square, const PriceTag& tag) {
  const Creature* keeper = keeper_of_tag(world, tag);
  return keeper != nullptr && level.place_at(square) == SpecialRoom::shop &&
         is_in_shop(level, *keeper, square);
}

bool would_make_a_thief(const World& world, const Creature& hero, Point square) {
  const Level& level = world.level_of(hero);
  if (level.place_at(square) == SpecialRoom::shop) return false;
  if (!has_unpaid_goods(hero) && bill_of(world, hero) == 0) return false;
  const Creature* keeper = keeper_of_shop_anywhere(world, level);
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
  Creature* keeper = keeper_of_tag(world, *item.tag);
  if (keeper == nullptr) {
    remove_tags(world, item.tag->keeper);
    return item.tag.reset();
  }
  const int price = item.price();
  if (const std::optional<CreatureId> former_debtor = std::exchange(item.tag->debtor, hero.id)) {
    context.emit_fact(Fact::took_on_debt, hero, world.hero(*former_debtor), describe(world, item));
    credit_bill(world, *keeper, *former_debtor, price);
  }
  const int surcharge = keeper->is_hostile_to(hero) ? price / 3 : 0;
  add_to_bill(*keeper->office<Shopkeeper>(), hero.id, price + surcharge);
  if (owed_to(*keeper, hero) > 0) return;
  // The hero's credit has paid for the item.
  credit_bill(world, *keeper, hero.id, 0);
  item.tag.reset();
}

void bill_for_goods_carried_out(const RuleContext& context, Creature& hero) {
  for (Item& item : hero.pack) {
    if (!item.tag || item.tag->debtor == hero.id) continue;
    const Creature* keeper = keeper_of_tag(context.world, *item.tag);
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
  for (const Creature* survivor : world.living_heroes()) {
    for (Item& item : world.hero(survivor->id).pack) {
      if (item.tag && !item.tag->debtor) put_on_bill(context, *survivor, item);
    }
  }
}

// A missile is in no pack or pile while it flies, so if it kills its keeper or its debtor, its tag
// is not updated. This function corrects such a tag.
void return_goods_to_shop(const RuleContext& context, Point square, Item& item) {
  if (!item.tag) return;
  World& world = context.world;
  Creature* keeper = keeper_of_tag(world, *item.tag);
  if (keeper == nullptr) return item.tag.reset();
  std::optional<CreatureId>& debtor = item.tag->debtor;
  if (debtor && world.hero(*debtor).is_dead()) debtor.reset();
  if (!is_among_stock(world, context.level, square, *item.tag)) return;
  item.was_thrown = false;
  if (debtor) credit_bill(world, *keeper, *std::exchange(debtor, std::nullopt), item.price());
}

void bill_for_use(const RuleContext& context, const Creature& hero, const Item& item) {
  Creature* keeper = item.tag ? keeper_of_tag(context.world, *item.tag) : nullptr;
  if (keeper == nullptr) return;
  add_to_bill(*keeper->office<Shopkeeper>(), hero.id, item.tag->each / 4);
  context.emit_fact(Fact::billed, hero, item.tag->each / 4);
}

void add_damages(Creature& monster, const Creature& hero, Offence offence) {
  const int damages =
      std::max(owed_to(monster, hero) / 3, offence == Offence::blow ? min_damages_for_blow : 0);
  if (auto* shop = monster.office<Shopkeeper>()) add_to_bill(*shop, hero.id, damages);
}

}  // namespace warren::game
