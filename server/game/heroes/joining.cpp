#include "game/heroes/joining.hpp"

#include <algorithm>

#include "game/dungeon/levels.hpp"
#include "game/dungeon/placement.hpp"
#include "game/heroes/growth.hpp"
#include "game/items/equipment.hpp"
#include "game/time/departures.hpp"
#include "game/time/movement.hpp"

namespace warren {
namespace {

// Those who are playing now, or if there are none, all the living.
std::vector<const Creature*> party_to_match(const World& world) {
  const std::vector<const Creature*> living = world.living_heroes();
  std::vector<const Creature*> playing = living;
  std::erase_if(playing, [&](const Creature* hero) { return world.is_absent(hero->id); });
  return playing.empty() ? living : playing;
}

}  // namespace

Creature make_hero(World& world, std::string name, const Role& role) {
  Creature hero{.id = world.new_creature_id(),
                .stats = {.strength = {16}, .hp = 12, .max_hp = 12, .attacks = {{Dice{1, 4}}}},
                .part = HeroPart{.name = std::move(name), .role = &role}};
  for (const KitItem& item : role.kit) {
    hero.pack.push_back({.id = world.new_item_id(),
                         .kind = item.kind,
                         .letter = static_cast<char>('a' + hero.pack.size()),
                         .enchantment = item.enchantment,
                         .in_use = in_use(hero, item.kind->slot) == nullptr});
  }
  return hero;
}

void join_party(World& world, const Join& join, Events& events) {
  Creature hero = make_hero(world, join.name, world.content->roles.at(join.role));
  if (world.rng.one_in(100)) hero.stats.strength = {18, world.rng.between(1, 100)};
  hero.movement = action_cost;

  int depth = 1;
  std::optional<Point> near = find_terrain(level_at(world, depth), Terrain::stairs_up);
  if (const auto party = party_to_match(world); !party.empty()) {
    const Creature* shallowest = std::ranges::min(party, {}, &Creature::depth);
    const Creature* weakest =
        std::ranges::min(party, {}, [](const Creature* other) { return other->stats.level; });
    depth = shallowest->depth;
    near = shallowest->position;
    rise_to_level(hero.stats, std::max(1, weakest->stats.level - 1), world.rng);
    hero.stats.experience = experience_for_level(hero.stats.level);
  }
  Level& level = level_at(world, depth);
  events.emplace_back(Joined{actor(level, arrive(world, level, std::move(hero), near))});
}

}  // namespace warren
