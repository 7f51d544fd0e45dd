#include "game/monsters/birth.hpp"

#include <climits>

#include "game/dungeon/placement.hpp"
#include "game/items/making.hpp"
#include "game/items/pack.hpp"
#include "game/perception/naming.hpp"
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

// The deep follows the relic up.
int depth_for_births(const World& world, const Level& level) {
  const bool has_prize = std::ranges::any_of(
      level.heroes, [&](CreatureId hero) { return has_relic(world, level.creature(hero)); });
  return has_prize ? deepest_level : level.depth;
}

// Null if nothing comes.
const Creature* add_wanderer(const Stage& stage, const std::vector<Point>& squares) {
  auto [world, level, events] = stage;
  if (squares.empty() || !has_room(level)) return nullptr;
  const Point square = world.rng.pick(squares);
  const Species* species =
      choose_species(*world.content, depth_for_births(world, level), Origin::wanderer, world.rng);
  if (species == nullptr || world.extinct.contains(species->key)) return nullptr;
  return &give_birth(world, level, *species, square, world.rng);
}

}  // namespace

const Species* choose_species(const Content& content, int depth, Origin origin, Rng& rng) {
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
  return closest.empty() ? nullptr : rng.pick(closest);
}

int level_at_birth(const Species& species, int depth) {
  if (depth < species.level) return species.level - 1;
  return std::min(species.level + (depth - species.level) / 5, 3 * species.level / 2);
}

Creature make_monster(CreatureId id, const Species& species, int level, Rng& rng) {
  const int hp = roll({level, 8}, rng);
  return {.id = id,
          .stats = {.level = level,
                    .experience = species.experience,
                    .armour_class = species.armour_class,
                    .hp = hp,
                    .max_hp = hp,
                    .speed = species.speed,
                    .attacks = species.attacks},
          .part = MonsterPart{.species = &species}};
}

Creature& give_birth(World& world, Level& level, const Species& species, Point square, Rng& rng) {
  Creature& monster =
      level.add(make_monster(world.new_creature_id(), species,
                             level_at_birth(species, depth_for_births(world, level)), rng),
                square);
  if (rng.percent(species.carry_percent)) {
    if (auto item = make_loot(world, rng)) add_to_pack(monster, std::move(*item));
  }
  return monster;
}

void try_random_birth(const Stage& stage, int clocks_on_level) {
  if (stage.world.dungeon == Dungeon::bare) return;
  if (!stage.rng().one_in(turns_per_random_birth * clocks_on_level)) return;
  std::vector<Point> squares = free_floor(stage.level);
  std::erase_if(squares, [&](Point square) { return party_sees(stage.level, square); });
  add_wanderer(stage, squares);
}

void summon(const Stage& stage, const Creature& summoner) {
  std::vector<Point> squares;
  for (const Direction direction : all_directions) {
    const Point square = summoner.position + direction;
    if (is_free(stage.level, square)) squares.push_back(square);
  }
  if (const Creature* helper = add_wanderer(stage, squares)) {
    stage.note(Fact::summoned, summoner, *helper,
               party_perceives(stage.level, *helper) ? with_article(helper->name()) : "something");
  }
}

}  // namespace warren
