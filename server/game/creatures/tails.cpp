#include "game/creatures/tails.hpp"

#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

constexpr int hit_points_per_segment = 3;

constexpr int max_tail_length = 12;

// This limit keeps worms from filling a level, which would leave a party nowhere to arrive.
constexpr std::size_t max_tail_squares_on_level = 48;

int length_of(const Tail& tail) { return static_cast<int>(tail.squares.size()) + tail.coiled; }

bool can_uncoil(const Level& level) {
  std::size_t squares = 0;
  for (const CreatureId id : level.chain) {
    if (const auto& tail = level.creature(id).as_monster().tail) squares += tail->squares.size();
  }
  return squares <= max_tail_squares_on_level;
}

}  // namespace

int roll_growth_time(Rng& rng) { return rng.between(3, 17); }

bool has_room_for_tail(const Level& level, const Species& species) {
  if (!species.traits.contains(Trait::long_tailed)) return true;
  return std::ranges::count_if(level.chain, [&](CreatureId id) {
           return level.creature(id).as_monster().tail.has_value();
         }) < max_worms_on_level;
}

bool has_room_for(const Level& level, const Species& species) {
  return has_room_for_monster(level) && has_room_for_tail(level, species);
}

std::optional<Tail> first_tail(const Species& species, Rng& rng) {
  if (!species.traits.contains(Trait::long_tailed)) return std::nullopt;
  const int segments = rng.between(0, 4);
  return Tail{.coiled = segments, .turns_to_grow = roll_growth_time(rng)};
}

bool is_tail_obstructed(const Level& level, const Creature& worm) {
  const std::optional<Tail>& tail = worm.as_monster().tail;
  return tail && std::ranges::any_of(tail->squares, [&](Point square) {
           return level.creature_at(square) != nullptr || !is_clear(level.terrain(square));
         });
}

void drag_tail(const RuleContext& context, Creature& worm) {
  std::optional<Tail>& tail = worm.as_monster().tail;
  if (!tail) return;
  if (tail->turns_to_grow == 0 && length_of(*tail) < max_tail_length) {
    tail->turns_to_grow = roll_growth_time(context.rng());
    ++tail->coiled;
    worm.stats.hp += hit_points_per_segment;
    worm.stats.max_hp += hit_points_per_segment;
  }
  tail->squares.insert(tail->squares.begin(), worm.position);
  if (tail->coiled > 0 && can_uncoil(context.level)) {
    --tail->coiled;
  } else {
    tail->squares.pop_back();
  }
}

void coil_up(Creature& worm) {
  std::optional<Tail>& tail = worm.as_monster().tail;
  if (!tail) return;
  tail->coiled = length_of(*tail);
  tail->squares.clear();
}

void shrink_tail(Creature& worm) {
  std::optional<Tail>& tail = worm.as_monster().tail;
  if (!tail || tail->squares.empty()) return;
  tail->squares.pop_back();
  worm.stats.max_hp = std::max(1, worm.stats.max_hp - hit_points_per_segment);
  worm.stats.hp = std::max(1, worm.stats.hp - hit_points_per_segment);
}

}  // namespace warren::game
