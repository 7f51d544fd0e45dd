#include "game/generation/populator.hpp"

#include <algorithm>

#include "game/creatures/tails.hpp"
#include "game/dungeon/traps.hpp"
#include "game/items/creation.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {

LevelPopulator::LevelPopulator(World& world, Level& level, Rng& rng)
    : world_(world), level_(level), rng_(rng), floor_(free_floor(level)) {
  rng_.shuffle(floor_);
}

Point LevelPopulator::take_square(const SquareTest& matches) {
  if (floor_.size() == 1) return floor_.front();
  const auto found = std::find_if(floor_.begin(), floor_.end() - 1, matches);
  const Point square = *found;
  floor_.erase(found);
  return square;
}

void LevelPopulator::add_trap(Point square) {
  const auto* chosen = rng_.pick_by_share(world_.content->traps, [&](const TrapKind& kind) {
    return kind.min_depth <= level_.danger() && !leads_to_vault(kind) ? 1 : 0;
  });
  if (chosen != nullptr) set_trap(level_, square, {&chosen->second});
}

void LevelPopulator::add_gold(Point square) {
  put_down(level_, square, make_gold(world_, roll_gold(level_.danger(), rng_)));
}

void LevelPopulator::add_loot(Point square, std::optional<Family> family) {
  if (auto item = make_loot(world_, rng_, family)) put_down(level_, square, std::move(*item));
}

const Species* LevelPopulator::choose_species_for(SpawnKind spawn_kind) {
  constexpr int max_ranks_too_deep = 5;
  const Species* species = spawn_kind == SpawnKind::resident
                               ? choose_local_species(world_, level_, spawn_kind, rng_)
                               : choose_species(*world_.content, level_.danger(), spawn_kind, rng_);
  return species != nullptr && (species->traits.contains(Trait::adapts) ||
                                species->rank <= level_.danger() + max_ranks_too_deep)
             ? species
             : nullptr;
}

Creature* LevelPopulator::add_monster(const Species* species, Point square) {
  if (species == nullptr || level_.creature_at(square) != nullptr ||
      level_.traps.contains(square) || is_solid(level_.terrain(square)) ||
      !has_room_for(level_, *species)) {
    return nullptr;
  }
  return &spawn_monster(world_, level_, *species, square, rng_);
}

Creature* LevelPopulator::add_sleeper(const Species* species, Point square) {
  Creature* monster = add_monster(species, square);
  if (monster != nullptr)
    monster->conditions.asleep =
        !monster->is_concealed() && monster->as_monster().strategy.vigil == WakeCondition::none;
  return monster;
}

Creature* LevelPopulator::add_official(Trait job, Point square) {
  return add_monster(species_with(*world_.content, job, level_.danger()), square);
}

void LevelPopulator::add_squad(Point square) {
  if (level_.region->squads.empty()) return;
  for (const Species* species : rng_.pick(level_.region->squads)) {
    if (Creature* member = add_monster(species, nearest_free_square(level_, square)))
      member->as_monster().strategy.vigil = WakeCondition::until_seen;
  }
}

void LevelPopulator::add_goal(Point square) {
  if (!level_.is_bottom) return level_.set_terrain(square, Terrain::stairs_down);
  if (level_.id.branch != 0) return;
  Item relic = make_item(world_, *world_.content->relic, rng_);
  if (const Creature* boss = boss_of(level_)) {
    add_to_pack(level_.creature(boss->id), std::move(relic));
    return;
  }
  put_down(level_, square, std::move(relic));
  const std::vector<Point> beside = free_neighbours(level_, square);
  if (!beside.empty() && !is_won_by_taking_relic(world_))
    add_official(Trait::nemesis, rng_.pick(beside));
}

}  // namespace warren::game
