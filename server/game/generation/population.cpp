#include "game/generation/population.hpp"

#include <algorithm>
#include <vector>

#include "game/creatures/disguises.hpp"
#include "game/dungeon/traps.hpp"
#include "game/generation/populator.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

constexpr int tries_for_loot = 9;
constexpr int loot_percent = 35;
constexpr int levels_per_guaranteed_food = 3;
constexpr int safe_radius_around_arrival = 10;
constexpr int max_traps = 10;
constexpr int usual_residents = 6;

// Scatters things over the open floor of a level.
class Scatterer {
 public:
  Scatterer(World& world, Level& level, Rng& rng)
      : level_(level), rng_(rng), put_(world, level, rng) {}

  // The way on is far from the stairs up.
  void add_stairs(const LevelPlan& plan, std::optional<Point> goal) {
    constexpr int min_distance = 20;
    const Point up = put_.take_square(
        [&](Point square) { return !goal || step_distance(square, *goal) >= min_distance; });
    level_.set_terrain(up, Terrain::stairs_up);
    const auto [depth, branch] = level_.id;
    if (branch != 0 && depth == branch + 1) level_.stairs[up] = {branch};

    if (!goal)
      goal =
          put_.take_square([&](Point square) { return step_distance(square, up) >= min_distance; });
    if (plan.ends_region && boss_of(level_) == nullptr) put_.add_monster(plan.region->boss, *goal);
    put_.add_goal(*goal);

    if (plan.branch == nullptr || plan.branch->entrance == nullptr) return;
    const Point entrance = put_.take_square();
    level_.set_terrain(entrance, *plan.branch->entrance);
    level_.stairs[entrance] = {depth + 1, depth};
  }

  void add_fountain() { level_.set_terrain(put_.take_square(), Terrain::fountain); }

  void add_traps() {
    if (!rng_.chance(level_.danger(), 10)) return;
    for (int left = std::min(1 + rng_.below(level_.danger() / 4), max_traps); left > 0; --left) {
      const Point square =
          put_.take_square([&](Point point) { return can_be_bypassed(level_, point); });
      if (can_be_bypassed(level_, square)) put_.add_trap(square);
    }
  }

  void add_loot(int tries) {
    for (; tries > 0; --tries) {
      if (rng_.percent(loot_percent)) put_.add_loot(put_.take_square());
    }
  }

  void add_treasure() {
    for (int pile = rng_.between(2, 5); pile > 0; --pile) put_.add_gold(put_.take_square());
    add_loot(tries_for_loot);
    if (level_.id.depth % levels_per_guaranteed_food == 0)
      put_.add_loot(put_.take_square(), Family::food);
  }

  void add_residents(int count) {
    for (; count > 0; --count) {
      const Species* species = put_.choose_species_for(SpawnKind::resident);
      if (species == nullptr) continue;
      const std::optional<Point> lair = hiding_square_for(*species);
      if (Creature* monster =
              put_.add_sleeper(species, lair ? *lair : take_square_far_from_arrival())) {
        if (monster->has(Trait::mean) && rng_.one_in(3)) monster->conditions.asleep = false;
        put_.add_group_of(*monster);
      }
    }
  }

  void add_squad() { put_.add_squad(take_square_far_from_arrival()); }

  // Adds one swimmer if the level has any open water, and two if it has a lot.
  void add_swimmers() {
    std::vector<Point> water;
    std::ranges::copy_if(all_points, std::back_inserter(water), [&](Point square) {
      return level_.terrain(square) == Terrain::water && !level_.squares[square].secluded;
    });
    for (auto left = std::min<std::size_t>(2, (water.size() + 24) / 25); left > 0; --left) {
      const Point square = rng_.pick(water);
      put_.add_monster(put_.choose_species_for(SpawnKind::swimmer), square);
    }
  }

 private:
  [[nodiscard]] bool is_far_from_arrival(Point square) {
    if (!arrival_) arrival_ = find_terrain(level_, Terrain::stairs_up).value_or(Point{});
    return step_distance(square, *arrival_) > safe_radius_around_arrival;
  }

  Point take_square_far_from_arrival() {
    return put_.take_square([&](Point square) { return is_far_from_arrival(square); });
  }

  // Returns a square where a hero is likely to come upon a hiding monster: on an item, or in a
  // doorway. Empty if the monster is to be placed like any other.
  std::optional<Point> hiding_square_for(const Species& species) {
    const Traits& traits = species.traits;
    const bool wants_loot =
        traits.contains(Trait::lurks) || traits.contains(Trait::hides_under_items);
    if (!wants_loot && !(traits.contains(Trait::mimics) && rng_.one_in(3))) return std::nullopt;
    std::vector<Point> lairs;
    std::ranges::copy_if(all_points, std::back_inserter(lairs), [&](Point square) {
      const bool is_bait =
          wants_loot ? level_.piles.contains(square) : level_.terrain(square) == Terrain::doorway;
      return is_bait && !level_.squares[square].secluded && is_far_from_arrival(square) &&
             is_free(level_, square);
    });
    return lairs.empty() ? std::nullopt : std::optional(rng_.pick(lairs));
  }

  Level& level_;
  Rng& rng_;
  LevelPopulator put_;
  std::optional<Point> arrival_;
};

// Officials, bosses and whatever is in a set piece stay.
void thin_out_monsters(Level& level, int percent_kept, Rng& rng) {
  for (const CreatureId id : std::vector(level.chain)) {
    Creature& monster = level.creature(id);
    if (level.squares[monster.position].secluded || monster.has(Trait::boss) ||
        monster.has(Trait::nemesis) || rng.percent(percent_kept))
      continue;
    drop_disguise(level, monster);
    level.remove(id);
  }
}

}  // namespace

void populate_level(World& world, Level& level, const LevelPlan& plan, std::optional<Point> goal,
                    Rng& rng) {
  Scatterer scatterer(world, level, rng);
  scatterer.add_stairs(plan, goal);
  if (rng.one_in(3)) scatterer.add_fountain();
  scatterer.add_traps();
  scatterer.add_treasure();
  scatterer.add_residents(rng.between(3, 6));
  if (level.id.depth > 1) scatterer.add_squad();
  scatterer.add_swimmers();
}

void adjust_population(World& world, Level& level, const RuleChanges& rules, Rng& rng) {
  if (rules.loot_percent > 100 || rules.monsters_percent > 100) {
    Scatterer scatterer(world, level, rng);
    scatterer.add_loot(scaled(tries_for_loot, rules.loot_percent - 100));
    scatterer.add_residents(scaled(usual_residents, rules.monsters_percent - 100));
  }
  thin_out_monsters(level, rules.monsters_percent, rng);
}

void populate_for_extra_hero(World& world, Level& level, Rng& rng) {
  Scatterer scatterer(world, level, rng);
  scatterer.add_treasure();
  scatterer.add_residents(rng.between(2, 4));
  if (level.id.depth > 1 && rng.one_in(2)) scatterer.add_squad();
}

}  // namespace warren::game
