#include "game/ai/steps.hpp"

#include "game/creatures/stepping.hpp"
#include "game/dungeon/doors.hpp"
#include "game/dungeon/traps.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/gear.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

bool can_dig(const Level& level, const Creature& monster, Direction direction) {
  const Point square = monster.position + direction;
  if (!monster.has(Trait::tunnels) || is_diagonal(direction) || !is_diggable(square) ||
      level.squares[square].secluded || level.terrain(square) == Terrain::obstacle)
    return false;
  const Item* pick = digging_tool_of(monster);
  return !monster.has(Trait::wields) ||
         (pick != nullptr && (pick->in_use || can_change(monster, Slot::weapon)));
}

bool can_enter(const Level& level, const Creature& monster, Point square) {
  const Terrain terrain = level.terrain(square);
  const bool is_aquatic_in_water =
      monster.has(Trait::aquatic) && level.terrain(monster.position) == Terrain::water;
  if (is_aquatic_in_water) return terrain == Terrain::water;
  if (can_stand_on(level, monster, square)) return true;
  return is_shut(terrain) && (flowing_shape(monster) != nullptr ||
                              (monster.has(Trait::opens_doors) && !is_locked(level, square)));
}

bool keeps_off(const Level& level, const Creature& monster, Point square, StepMode mode) {
  const bool is_boss = monster.species().traits.contains(Trait::boss);
  if (is_boss && level.squares[monster.position].secluded && !level.squares[square].secluded)
    return true;
  const bool heeds_scrolls =
      !monster.as_monster().attitude.is_peaceful && !monster.has(Trait::nemesis) && !is_boss;
  if (heeds_scrolls && is_scary(level, square)) return true;
  if (mode == StepMode::heedless) return false;
  // One that stands in a fire will cross more of it to get out.
  return is_wary_of(level, monster, square) ||
         (is_harmful(level, monster, square) &&
          !has_harmful_hazard(level, monster, monster.position));
}

}  // namespace

std::vector<Point> legal_steps(const Level& level, const Creature& monster, StepMode mode) {
  std::vector<Point> squares;
  if (monster.has(Trait::stationary)) return squares;
  squares.reserve(all_directions.size());
  for (const Direction direction : all_directions) {
    const Point square = monster.position + direction;
    if (level.creature_at(square) != nullptr) continue;
    const bool is_open = is_solid(level.terrain(square))
                             ? mode == StepMode::digging && can_dig(level, monster, direction)
                             : can_enter(level, monster, square);
    if (is_open && !cuts_door_corner(level, monster.position, direction) &&
        !keeps_off(level, monster, square, mode)) {
      squares.push_back(square);
    }
  }
  return squares;
}

bool avoids_backtracking(const Creature& monster, Point square, int choices, Rng& rng) {
  const std::vector<Point>& track = monster.as_monster().track;
  const auto age = static_cast<int>(std::ranges::find(track, square) - track.begin());
  return age < std::ssize(track) && age < choices - 1 && !rng.one_in(4 * (choices - age));
}

std::optional<Point> step_towards(const Level& level, const Creature& monster, Point goal, Rng& rng,
                                  StepMode mode) {
  const std::vector<Point> squares = legal_steps(level, monster, mode);
  std::optional<Point> best;
  for (const Point square : squares) {
    if (avoids_backtracking(monster, square, static_cast<int>(squares.size()), rng)) continue;
    if (!best || squared_distance(square, goal) < squared_distance(*best, goal)) best = square;
  }
  return best;
}

std::optional<Point> step_away(const Level& level, const Creature& monster, Point danger) {
  Point best = monster.position;
  for (const Point square : legal_steps(level, monster)) {
    if (squared_distance(square, danger) > squared_distance(best, danger)) best = square;
  }
  return best == monster.position ? std::nullopt : std::optional(best);
}

std::optional<Point> any_step(const Level& level, const Creature& monster, Rng& rng,
                              StepMode mode) {
  const std::vector<Point> squares = legal_steps(level, monster, mode);
  return squares.empty() ? std::nullopt : std::optional(rng.pick(squares));
}

}  // namespace warren::game
