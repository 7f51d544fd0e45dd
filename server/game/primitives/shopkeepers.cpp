#include "game/primitives/shopkeepers.hpp"

#include <functional>
#include <utility>

namespace warren::game {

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
         (level.place_at(square) == SpecialRoom::shop || square == books.door);
}

int owed_to(const Creature& monster, const Creature& hero) {
  const auto* books = monster.office<Shopkeeper>();
  if (books == nullptr || monster.is_dead()) return 0;
  const auto bill = books->bills.find(hero.id);
  return bill == books->bills.end() ? 0 : bill->second;
}

}  // namespace warren::game
