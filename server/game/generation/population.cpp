#include "game/generation/population.hpp"

#include <iterator>

#include "game/creatures/tails.hpp"
#include "game/dungeon/traps.hpp"
#include "game/items/creation.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"
#include "game/society/shops.hpp"
#include "game/society/temples.hpp"

namespace warren::game {
namespace {

constexpr int tries_for_loot = 9;
constexpr int loot_percent = 35;
constexpr int levels_per_guaranteed_food = 2;
constexpr int safe_radius_around_arrival = 10;
constexpr int max_traps = 10;

// Places things on a level. It takes the floor squares in a random order, and uses each once.
class LevelPopulator {
 public:
  LevelPopulator(World& world, Level& level, Rng& rng)
      : world_(world), level_(level), rng_(rng), floor_(free_floor(level)) {
    rng_.shuffle(floor_);
  }

  // The stairs down are far from the stairs up. The bottom level has the relic there instead.
  void add_stairs() {
    const Point up = take_any_square();
    level_.squares[up].terrain = Terrain::stairs_up;
    const Point far = take_square([&](Point square) { return step_distance(square, up) >= 20; });
    if (level_.is_bottom) {
      put_down(level_, far, make_item(world_, *world_.content->relic, rng_));
      add_nemesis(far);
    } else {
      level_.squares[far].terrain = Terrain::stairs_down;
    }
  }

  void add_fountain() { level_.squares[take_any_square()].terrain = Terrain::fountain; }

  void add_traps() {
    if (!rng_.chance(level_.depth, 10)) return;
    for (int left = std::min(1 + rng_.below(level_.depth / 4), max_traps); left > 0; --left) {
      const Point square = take_square([&](Point point) { return can_be_bypassed(level_, point); });
      if (can_be_bypassed(level_, square)) add_trap(square);
    }
  }

  void add_treasure() {
    for (int pile = rng_.between(2, 5); pile > 0; --pile) add_gold(take_any_square());
    for (int attempt = 0; attempt < tries_for_loot; ++attempt) {
      if (rng_.percent(loot_percent)) add_loot(take_any_square());
    }
    if (level_.depth % levels_per_guaranteed_food == 0) add_loot(take_any_square(), Family::food);
  }

  void add_residents(int count) {
    const Point arrival = find_terrain(level_, Terrain::stairs_up).value_or(Point{});
    for (; count > 0; --count) {
      const auto is_far_from_arrival = [&](Point point) {
        return step_distance(point, arrival) > safe_radius_around_arrival;
      };
      const Species* species = choose_species_for(SpawnKind::resident);
      if (species == nullptr) continue;
      const Point square = hiding_square_for(*species, is_far_from_arrival)
                               .value_or(take_square(is_far_from_arrival));
      if (Creature* monster = add_monster(species, square)) {
        monster->conditions.asleep =
            sleeps(*monster) && !(monster->has(Trait::mean) && rng_.one_in(3));
        spawn_group(world_, level_, *monster, rng_);
      }
    }
  }

  // Adds one swimmer if the level has any open water, and two if it has a lot.
  void add_swimmers() {
    std::vector<Point> water;
    std::ranges::copy_if(all_points, std::back_inserter(water), [&](Point square) {
      return level_.terrain(square) == Terrain::water && !level_.squares[square].secluded;
    });
    for (auto left = std::min<std::size_t>(2, (water.size() + 24) / 25); left > 0; --left) {
      const Point square = rng_.pick(water);
      add_monster(choose_species_for(SpawnKind::swimmer), square);
    }
  }

  void add_trap(Point square) {
    const auto* chosen = rng_.pick_by_share(world_.content->traps, [&](const TrapKind& kind) {
      return kind.min_depth <= level_.depth && !leads_to_vault(kind) ? 1 : 0;
    });
    if (chosen != nullptr) set_trap(level_, square, {&chosen->second});
  }

  void add_gold(Point square) {
    put_down(level_, square, make_gold(world_, roll_gold(level_.depth, rng_)));
  }

  void add_loot(Point square, std::optional<Family> family = {}) {
    if (auto item = make_loot(world_, rng_, family)) put_down(level_, square, std::move(*item));
  }

  // Returns a species for this kind of spawn, or null if the one drawn belongs much deeper.
  const Species* choose_species_for(SpawnKind spawn_kind) {
    constexpr int max_ranks_too_deep = 5;
    const Species* species = choose_species(*world_.content, level_.depth, spawn_kind, rng_);
    return species != nullptr && species->rank <= level_.depth + max_ranks_too_deep ? species
                                                                                    : nullptr;
  }

  // Returns null if `species` is null or there is no room. Extinct species are removed later, in
  // generation/levels.cpp.
  Creature* add_monster(const Species* species, Point square) {
    if (species == nullptr || level_.creature_at(square) != nullptr ||
        level_.traps.contains(square) || !has_room_for(level_, *species)) {
      return nullptr;
    }
    return &spawn_monster(world_, level_, *species, square, rng_);
  }

  void add_sleeper(Point square) {
    if (Creature* monster = add_monster(choose_species_for(SpawnKind::resident), square))
      monster->conditions.asleep = sleeps(*monster);
  }

  void add_buried(Point square) {
    if (Creature* monster = add_monster(choose_species_for(SpawnKind::buried), square))
      monster->as_monster().disguise = HidingPlace::buried;
  }

  void add_occupant(char symbol, Point square) {
    if (symbol == 'm' || symbol == 'z') add_sleeper(square);
    if (symbol == 'g') add_buried(square);
    if (symbol == 'M') add_monster(choose_species_for(SpawnKind::mimic), square);
    if (symbol == 'e') add_monster(choose_species_for(SpawnKind::swimmer), square);
  }

  Creature* add_official(Trait job, Point square) {
    return add_monster(species_with(*world_.content, job, level_.depth), square);
  }

 private:
  static bool sleeps(const Creature& monster) {
    return !monster.is_concealed() && monster.as_monster().strategy.vigil == WakeCondition::none;
  }

  // Returns a square where a hero is likely to come upon a hiding monster: on an item, or in a
  // doorway. Empty if the monster is to be placed like any other.
  template <class Predicate>
  std::optional<Point> hiding_square_for(const Species& species, Predicate matches) {
    const Traits& traits = species.traits;
    const bool wants_loot =
        traits.contains(Trait::lurks) || traits.contains(Trait::hides_under_items);
    if (!wants_loot && !(traits.contains(Trait::mimics) && rng_.one_in(3))) return std::nullopt;
    std::vector<Point> lairs;
    std::ranges::copy_if(all_points, std::back_inserter(lairs), [&](Point square) {
      const bool is_bait =
          wants_loot ? level_.piles.contains(square) : level_.terrain(square) == Terrain::doorway;
      return is_bait && !level_.squares[square].secluded && matches(square) &&
             is_free(level_, square);
    });
    return lairs.empty() ? std::nullopt : std::optional(rng_.pick(lairs));
  }

  void add_nemesis(Point relic) {
    const std::vector<Point> squares = free_neighbours(level_, relic);
    if (squares.empty()) return;
    const Point square = rng_.pick(squares);
    std::erase(floor_, square);
    add_official(Trait::nemesis, square);
  }

  // Removes and returns the next unused square that matches, or the last one if none does.
  template <class Predicate>
  Point take_square(Predicate matches) {
    if (floor_.size() == 1) return floor_.front();
    const auto found = std::find_if(floor_.begin(), floor_.end() - 1, matches);
    const Point square = *found;
    floor_.erase(found);
    return square;
  }

  Point take_any_square() {
    return take_square([](Point) { return true; });
  }

  World& world_;
  Level& level_;
  Rng& rng_;
  std::vector<Point> floor_;
};

}  // namespace

void populate_level(World& world, Level& level, Rng& rng) {
  LevelPopulator populator(world, level, rng);
  populator.add_stairs();
  if (rng.one_in(3)) populator.add_fountain();
  populator.add_traps();
  populator.add_treasure();
  populator.add_residents(rng.between(4, 7));
  populator.add_swimmers();
}

void populate_room(World& world, Level& level, const PlacedRoom& placed, Rng& rng) {
  LevelPopulator populator(world, level, rng);
  for (const Point square : placed.area.squares()) {
    const char symbol = placed.symbol_at(square);
    if (symbol == '^') populator.add_trap(square);
    if (symbol == '*') populator.add_loot(square, placed.room->stock);
    if (symbol == '$' || symbol == 'z') populator.add_gold(square);
  }
  // Items come first, then the shopkeeper who prices them, then any mimic that copies one.
  for (const Point square : placed.area.squares()) {
    const char symbol = placed.symbol_at(square);
    if (symbol != 'k' && symbol != 'p') continue;
    Creature* official =
        populator.add_official(symbol == 'k' ? Trait::keeps_shop : Trait::tends_temple, square);
    if (official != nullptr && symbol == 'k') open_shop(level, *official);
    if (official != nullptr && symbol == 'p') assign_altar(level, *official);
  }
  for (const Point square : placed.area.squares())
    populator.add_occupant(placed.symbol_at(square), square);
}

void populate_for_extra_hero(World& world, Level& level, Rng& rng) {
  LevelPopulator populator(world, level, rng);
  populator.add_treasure();
  populator.add_residents(rng.between(2, 4));
}

}  // namespace warren::game
