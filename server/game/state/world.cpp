#include "game/state/world.hpp"

#include <algorithm>

namespace warren {
namespace {

auto& find_hero(auto& world, CreatureId id) {
  for (auto& [depth, level] : world.levels) {
    if (std::ranges::binary_search(level.heroes, id)) return level.creature(id);
  }
  return world.absent.at(id);
}

}  // namespace

Seeds seeds_from(std::string_view seed) {
  return {.dungeon = derive_key("dungeon", seed), .rolls = derive_key("rolls", seed)};
}

Creature& World::hero(CreatureId id) { return find_hero(*this, id); }
const Creature& World::hero(CreatureId id) const { return find_hero(*this, id); }

std::vector<const Creature*> World::living_heroes() const {
  std::vector<const Creature*> heroes;
  for (const auto& [depth, level] : levels) {
    for (const CreatureId id : level.heroes) heroes.push_back(&level.creature(id));
  }
  for (const auto& [id, creature] : absent) heroes.push_back(&creature);
  std::erase_if(heroes, [](const Creature* creature) { return creature->is_dead(); });
  std::ranges::sort(heroes, {}, &Creature::id);
  return heroes;
}

Moment World::now() const {
  Moment moment;
  for (const Creature* living : living_heroes()) moment[living->id] = living->as_hero().turn;
  return moment;
}

World found_world(const Content& content, std::string name, const Seeds& seeds) {
  return {.content = &content,
          .name = std::move(name),
          .dungeon_seed = seeds.dungeon,
          .rng = Rng(seeds.rolls)};
}

int turns_since(const Moment& moment, const Creature& hero) {
  const auto then = moment.find(hero.id);
  // One who has joined since then counts from their first turn.
  return hero.as_hero().turn - (then == moment.end() ? 1 : then->second);
}

}  // namespace warren
