#include "game/monsters/worms.hpp"

#include "game/creatures/tails.hpp"
#include "game/monsters/birth.hpp"
#include "game/monsters/revival.hpp"

namespace warren::game {
namespace {

constexpr int min_level_to_split = 3;

void split_in_two(const RuleContext& context, Creature& worm, const std::vector<Point>& piece) {
  Creature other = copy_monster(context.world, worm);
  other.as_monster().tail = Tail{.squares = {piece.begin() + 1, piece.end()},
                                 .turns_to_grow = roll_growth_time(context.rng())};
  for (Stats* stats : {&worm.stats, &other.stats}) {
    stats->level = std::max(min_level_to_split, stats->level - 2);
    stats->max_hp = roll({stats->level, 8}, context.rng());
    stats->hp = std::min(stats->hp, stats->max_hp);
  }
  context.emit_fact(Fact::split, worm);
  context.level.add(std::move(other), piece.front());
}

}  // namespace

void cut_tail(const RuleContext& context, const Creature& hero, Creature& worm, Point square) {
  std::optional<Tail>& tail = worm.as_monster().tail;
  if (!tail) return;
  const auto cut = std::ranges::find(tail->squares, square);
  if (cut == tail->squares.end() || !context.rng().chance(hero.has(Trait::cuts) ? 7 : 2, 10))
    return;

  context.emit_fact(Fact::tail_cut, hero, worm);
  const std::vector<Point> piece(cut + 1, tail->squares.end());
  tail->squares.erase(cut, tail->squares.end());
  tail->coiled = 0;
  if (piece.empty()) return;
  if (worm.stats.level >= min_level_to_split &&
      can_spawn(context.world, context.level, worm.species()) && context.rng().one_in(3)) {
    return split_in_two(context, worm, piece);
  }
  worm.stats.hp = std::max(1, worm.stats.hp / 2);
}

}  // namespace warren::game
