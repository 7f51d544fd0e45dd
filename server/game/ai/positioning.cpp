// Where a monster chooses to stand: out of fire, or behind its allies.
#include <algorithm>

#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/line_of_sight.hpp"

namespace warren::game::ai {
namespace {

bool has_an_ally_in_front(const DecisionContext& context) {
  constexpr int front_line = 3;
  return std::ranges::any_of(context.level.creatures, [&](const auto& entry) {
    const Creature& other = entry.second;
    return !other.is_hero() && !other.has(Trait::keeps_distance) &&
           step_distance(other.position, context.guess) <= front_line &&
           is_engaged(context.level, other, *context.target);
  });
}

}  // namespace

// Of the safe squares it takes the one nearest to its target, so that it stays in the fight.
Plan leave_hazard(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!has_harmful_hazard(context.level, monster, monster.position) ||
      monster.has(Trait::confused) || monster.has(Trait::pinned) || monster.has(Trait::trapped))
    return std::nullopt;
  std::vector<Point> squares = legal_steps(context.level, monster);
  std::erase_if(squares, [&](Point square) { return is_harmful(context.level, monster, square); });
  if (squares.empty()) return std::nullopt;
  return intent::Step{std::ranges::min(
      squares, {}, [&](Point square) { return squared_distance(square, context.guess); })};
}

// An archer or a healer hangs back while another monster does the fighting. It backs away only half
// of the time, so that a hero can catch it.
Plan keep_distance(const DecisionContext& context) {
  constexpr int safe_distance = 3;
  constexpr int useful_distance = 5;
  const Creature& monster = context.monster;
  const int distance = step_distance(monster.position, context.guess);
  if (!monster.has(Trait::keeps_distance) || distance > useful_distance ||
      !has_line_of_sight(context.level, monster.position, context.guess) ||
      !has_an_ally_in_front(context))
    return std::nullopt;
  if (distance < safe_distance && context.rng.one_in(2)) {
    if (const auto square = step_away(context.level, monster, context.guess))
      return intent::Step{square};
  }
  return distance > 1 ? Plan(intent::Stay{}) : std::nullopt;
}

}  // namespace warren::game::ai
