#include "game/ai/pursuit.hpp"

#include <tuple>

#include "game/monsters/nemesis.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game {
namespace {

enum class Nearness : std::uint8_t { adjacent, in_line, out_of_reach };

Nearness nearness(const Level& level, const Creature& monster, const Creature& hero) {
  if (adjacent(monster.position, hero.position)) return Nearness::adjacent;
  return has_clear_line(level, monster.position, hero.position) ? Nearness::in_line
                                                                : Nearness::out_of_reach;
}

int damage_from(const Creature& monster, CreatureId hero) {
  const auto& feuds = monster.as_monster().feuds;
  const auto history = feuds.find(hero);
  return history == feuds.end() ? 0 : history->second.damage_taken;
}

// The hero with the lowest rank becomes the target. In order, a monster prefers the hero it holds,
// one who has taunted it, one who has what it covets, the easiest to reach, the one who has hurt it
// most, its previous target, and the nearest.
auto rank_of(const RuleContext& context, const Creature& monster, const Creature& hero) {
  const bool has_coveted_item = std::ranges::any_of(
      hero.pack, [&](const Item& item) { return covets(context.world, monster, item); });
  return std::tuple{!is_holding(monster, hero),
                    giver_of(context.level, monster, Trait::taunted) != &hero,
                    !has_coveted_item,
                    nearness(context.level, monster, hero),
                    -damage_from(monster, hero.id),
                    monster.as_monster().target != hero.id,
                    step_distance(monster.position, hero.position)};
}

}  // namespace

const Creature* choose_target(const RuleContext& context, const Creature& monster) {
  const Creature* best = nullptr;
  for (const CreatureId id : context.at_risk) {
    const Creature& hero = context.level.creature(id);
    if (!monster.is_hostile_to(hero)) continue;
    if (best == nullptr || rank_of(context, monster, hero) < rank_of(context, monster, *best))
      best = &hero;
  }
  return best;
}

Point guess_square(const Level& level, const Creature& monster, const Creature& target, Rng& rng) {
  const bool is_unseen = !can_see_clearly(monster, target);
  const bool is_displaced = target.has(Trait::displaced) &&
                            monster.office<Shopkeeper>() == nullptr && !monster.has(Trait::boss);
  const std::optional<Point> old_guess = monster.as_monster().guess;
  if ((!is_unseen && !is_displaced) || is_holding(monster, target) ||
      old_guess == target.position || rng.one_in(is_unseen ? 3 : 4)) {
    return target.position;
  }
  const bool was_in_line = old_guess && has_clear_line(level, *old_guess, target.position);
  const int radius = !is_unseen && was_in_line ? 2 : 1;
  std::vector<Point> squares;
  for (int y = target.position.y - radius; y <= target.position.y + radius; ++y) {
    for (int x = target.position.x - radius; x <= target.position.x + radius; ++x) {
      const Point square{x, y};
      if (is_clear(level.terrain(square)) && square != monster.position &&
          has_clear_line(level, square, target.position)) {
        squares.push_back(square);
      }
    }
  }
  return squares.empty() ? target.position : rng.pick(squares);
}

Point pursuit_goal(const Level& level, const Creature& monster, const Creature& hero, Point guess) {
  if (monster.has(Trait::eyeless) || has_clear_line(level, monster.position, hero.position))
    return guess;
  for (const Point square : hero.as_hero().trail) {
    if (square == monster.position) break;  // The rest of the trail is older than this square.
    if (adjacent(square, monster.position)) return square;
  }
  return guess;
}

}  // namespace warren::game
