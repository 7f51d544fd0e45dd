#include "game/primitives/shopkeepers.hpp"

namespace warren::game {

const Creature* keeper_of_shop(const Level& level) {
  for (const auto& [id, creature] : level.creatures) {
    const auto* shop = creature.office<Shopkeeper>();
    if (shop != nullptr && shop->post.level_id == level.id && !creature.is_dead()) return &creature;
  }
  return nullptr;
}

const Creature* keeper_of_shop_anywhere(const World& world, const Level& level) {
  if (const Creature* keeper = keeper_of_shop(level)) return keeper;
  for (const Creature* keeper : all_keepers(world)) {
    if (keeper->office<Shopkeeper>()->post.level_id == level.id) return keeper;
  }
  return nullptr;
}

bool is_in_shop(const Level& level, const Creature& keeper, Point square) {
  const Shopkeeper& shop = *keeper.office<Shopkeeper>();
  return level.id == shop.post.level_id &&
         (level.place_at(square) == SpecialRoom::shop || square == shop.door);
}

int owed_to(const Creature& monster, const Creature& hero) {
  const auto* shop = monster.office<Shopkeeper>();
  if (shop == nullptr || monster.is_dead()) return 0;
  const auto bill = shop->bills.find(hero.id);
  return bill == shop->bills.end() ? 0 : bill->second;
}

}  // namespace warren::game
