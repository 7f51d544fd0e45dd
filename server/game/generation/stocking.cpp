#include "game/generation/stocking.hpp"

#include "game/dungeon/placement.hpp"
#include "game/dungeon/traps.hpp"
#include "game/items/making.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"

namespace warren {
namespace {

constexpr int tries_for_loot = 9;
constexpr int loot_percent = 35;
constexpr int levels_per_sure_meal = 2;
constexpr int calm_around_arrival = 10;
constexpr int most_traps = 10;

// Works through a level's floor in a random order, and uses each square once.
class Stocker {
 public:
  Stocker(World& world, Level& level, Rng& rng)
      : world_(world), level_(level), rng_(rng), floor_(free_floor(level)) {
    rng_.shuffle(floor_);
  }

  // The way on is far from the way in. At the bottom, the relic lies in its place.
  void add_stairs() {
    const Point up = take_any();
    level_.squares[up].terrain = Terrain::stairs_up;
    const Point far = take([&](Point square) { return kings_moves(square, up) >= 20; });
    if (level_.is_bottom) {
      put_down(level_, far, make_item(world_, *world_.content->relic, rng_));
    } else {
      level_.squares[far].terrain = Terrain::stairs_down;
    }
  }

  void add_fountain() { level_.squares[take_any()].terrain = Terrain::fountain; }

  void add_traps() {
    if (!rng_.chance(level_.depth, 10)) return;
    for (int left = std::min(1 + rng_.below(level_.depth / 4), most_traps); left > 0; --left) {
      const Point square = take([&](Point point) { return can_be_passed_by(level_, point); });
      if (can_be_passed_by(level_, square)) add_trap(square);
    }
  }

  void add_treasure() {
    for (int pile = rng_.between(2, 5); pile > 0; --pile) add_gold(take_any());
    for (int attempt = 0; attempt < tries_for_loot; ++attempt) {
      if (rng_.percent(loot_percent)) add_loot(take_any());
    }
    if (level_.depth % levels_per_sure_meal == 0) add_loot(take_any(), Family::food);
  }

  void add_residents(int count) {
    const Point arrival = find_terrain(level_, Terrain::stairs_up).value_or(Point{});
    for (; count > 0; --count) {
      const Point square =
          take([&](Point point) { return kings_moves(point, arrival) > calm_around_arrival; });
      if (Creature* monster = add_sleeper(square)) {
        monster->conditions.asleep = !(monster->has(Trait::mean) && rng_.one_in(3));
      }
    }
  }

  void add_trap(Point square) {
    const auto* chosen = rng_.pick_by_share(world_.content->traps, [&](const TrapKind& kind) {
      return kind.least_depth <= level_.depth ? 1 : 0;
    });
    if (chosen != nullptr) set_trap(level_, square, {&chosen->second});
  }

  void add_gold(Point square) {
    put_down(level_, square, make_gold(world_, roll_gold(level_.depth, rng_)));
  }

  void add_loot(Point square, std::optional<Family> family = {}) {
    if (auto item = make_loot(world_, rng_, family)) put_down(level_, square, std::move(*item));
  }

  Creature* add_sleeper(Point square) {
    const Species* species = choose_species(*world_.content, level_.depth, Origin::resident, rng_);
    if (species == nullptr || !is_free(level_, square) || !has_room(level_)) return nullptr;
    Creature& monster = give_birth(world_, level_, *species, square, rng_);
    monster.conditions.asleep = true;
    return &monster;
  }

 private:
  // The next square that suits, or failing that the last.
  template <class Suits>
  Point take(Suits suits) {
    if (floor_.size() == 1) return floor_.front();
    const auto found = std::find_if(floor_.begin(), floor_.end() - 1, suits);
    const Point square = *found;
    floor_.erase(found);
    return square;
  }

  Point take_any() {
    return take([](Point) { return true; });
  }

  World& world_;
  Level& level_;
  Rng& rng_;
  std::vector<Point> floor_;
};

}  // namespace

void stock(World& world, Level& level, Rng& rng) {
  Stocker stocker(world, level, rng);
  stocker.add_stairs();
  if (rng.one_in(3)) stocker.add_fountain();
  stocker.add_traps();
  stocker.add_treasure();
  stocker.add_residents(rng.between(4, 7));
}

void furnish(World& world, Level& level, const PlacedRoom& placed, Rng& rng) {
  Stocker stocker(world, level, rng);
  for (const Point square : placed.area.squares()) {
    const char symbol = placed.symbol_at(square);
    if (symbol == '^') stocker.add_trap(square);
    if (symbol == '*') stocker.add_loot(square);
    if (symbol == '$' || symbol == 'z') stocker.add_gold(square);
    if (symbol == 'm' || symbol == 'z') stocker.add_sleeper(square);
  }
}

void stock_for_a_companion(World& world, Level& level, Rng& rng) {
  Stocker stocker(world, level, rng);
  stocker.add_treasure();
  stocker.add_residents(rng.between(2, 4));
}

}  // namespace warren
