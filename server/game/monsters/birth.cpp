#include "game/monsters/birth.hpp"

#include <climits>

#include "game/dungeon/placement.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

constexpr int turns_per_random_birth = 70;

int choose_rank(int depth, Rng& rng) {
  const int rank = depth + rng.below(10) - 5;
  if (rank < 1) return rng.between(1, 5);
  if (rank > 26) return rng.between(22, 26);
  return rank;
}

// Null if the level has no room.
const Creature* add_wanderer(World& world, Level& level, const std::vector<Point>& squares) {
  if (squares.empty() || level.chain.size() >= max_monsters_on_level) return nullptr;
  const Point square = world.rng.pick(squares);
  const Species& species = choose_species(*world.content, level.depth, Origin::wanderer, world.rng);
  return &level.add(make_monster(world.new_creature_id(), species, world.rng), square);
}

}  // namespace

const Species& choose_species(const Content& content, int depth, Origin origin, Rng& rng) {
  const int rank = choose_rank(depth, rng);
  std::vector<const Species*> closest;
  int least_gap = INT_MAX;
  for (const auto& [key, species] : content.species) {
    if (origin == Origin::wanderer && species.traits.contains(Trait::never_wanders)) continue;
    const int gap = std::abs(species.rank - rank);
    if (gap < least_gap) closest.clear();
    least_gap = std::min(gap, least_gap);
    if (gap == least_gap) closest.push_back(&species);
  }
  return *rng.pick(closest);
}

Creature make_monster(CreatureId id, const Species& species, Rng& rng) {
  const int hp = roll({species.level, 8}, rng);
  return {.id = id,
          .stats = {.level = species.level,
                    .experience = species.experience,
                    .armour_class = species.armour_class,
                    .hp = hp,
                    .max_hp = hp,
                    .speed = species.speed,
                    .attacks = species.attacks},
          .part = MonsterPart{.species = &species}};
}

void try_random_birth(World& world, Level& level, int clocks_on_level) {
  if (world.dungeon == Dungeon::bare) return;
  if (!world.rng.one_in(turns_per_random_birth * clocks_on_level)) return;
  std::vector<Point> squares = free_floor(level);
  std::erase_if(squares, [&](Point square) { return party_sees(level, square); });
  add_wanderer(world, level, squares);
}

void summon(World& world, Level& level, const Creature& summoner, Events& events) {
  std::vector<Point> squares;
  for (const Direction direction : all_directions) {
    const Point square = summoner.position + direction;
    if (is_free(level, square)) squares.push_back(square);
  }
  if (const Creature* helper = add_wanderer(world, level, squares)) {
    events.emplace_back(Summoned{actor(level, *helper), actor(level, summoner)});
  }
}

}  // namespace warren
