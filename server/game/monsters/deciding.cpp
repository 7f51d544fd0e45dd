#include "game/monsters/deciding.hpp"

#include <algorithm>
#include <tuple>

#include "game/combat/odds.hpp"
#include "game/dungeon/doors.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/items/piles.hpp"
#include "game/perception/line.hpp"

namespace warren {
namespace {

enum class Reach : std::uint8_t { adjacent, in_line, out_of_reach };

Reach reach(const Level& level, const Creature& monster, const Creature& hero) {
  if (adjacent(monster.position, hero.position)) return Reach::adjacent;
  return has_clear_line(level, monster.position, hero.position) ? Reach::in_line
                                                                : Reach::out_of_reach;
}

int damage_from(const Creature& monster, CreatureId hero) {
  const auto& feuds = monster.as_monster().feuds;
  const auto feud = feuds.find(hero);
  return feud == feuds.end() ? 0 : feud->second.damage_taken;
}

bool can_enter(const Level& level, const Creature& monster, Point square) {
  if (!is_shut(level.terrain(square))) return can_stand_on(level, monster, square);
  return monster.has(Trait::opens_doors) && !is_locked(level, square);
}

bool keeps_off(const Level& level, const Creature& monster, Point square) {
  if (monster.is_hostile()) return is_scary(level, square);
  const auto trap = level.traps.find(square);
  return trap != level.traps.end() && trap->second.known;
}

// It seldom goes back to a square that it has just left, which gets it out of dead ends.
bool shuns(const Creature& monster, Point square, int choices, Rng& rng) {
  const std::vector<Point>& track = monster.as_monster().track;
  const auto age = static_cast<int>(std::ranges::find(track, square) - track.begin());
  return age < std::ssize(track) && age < choices - 1 && !rng.one_in(4 * (choices - age));
}

}  // namespace

CreatureId choose_target(const Level& level, const Clock& clock, const Creature& monster) {
  // Of those easiest to reach: who has hurt it most, else its old target, else the nearest.
  return *std::ranges::min_element(clock.heroes, {}, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    return std::tuple{reach(level, monster, hero), -damage_from(monster, id),
                      monster.as_monster().target != id,
                      kings_moves(monster.position, hero.position), id};
  });
}

Point guess_square(const Level& level, const Creature& monster, const Creature& target, Rng& rng) {
  const bool is_unseen = !can_make_out(monster, target);
  const std::optional<Point> old_guess = monster.as_monster().guess;
  if ((!is_unseen && !target.has(Trait::displaced)) || old_guess == target.position ||
      rng.one_in(is_unseen ? 3 : 4)) {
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

bool is_scared_by(const Level& level, const Creature& monster, const Creature& hero) {
  if (!adjacent(monster.position, hero.position)) return false;
  const bool heeds_words = !monster.has(Trait::fearless) && !monster.has(Trait::blind);
  return is_scary(level, hero.position) || (heeds_words && is_warded(level, hero.position));
}

std::vector<Point> legal_steps(const Level& level, const Creature& monster) {
  std::vector<Point> squares;
  if (monster.has(Trait::stationary)) return squares;
  for (const Direction direction : all_directions) {
    const Point square = monster.position + direction;
    if (can_enter(level, monster, square) &&
        !cuts_door_corner(level, monster.position, direction) &&
        !keeps_off(level, monster, square) && level.creature_at(square) == nullptr) {
      squares.push_back(square);
    }
  }
  return squares;
}

Point way_to(const Level& level, const Creature& monster, const Creature& hero, Point guess) {
  if (has_clear_line(level, monster.position, hero.position)) return guess;
  for (const Point square : hero.as_hero().trail) {
    if (square == monster.position) break;  // The rest is older than where it stands.
    if (adjacent(square, monster.position)) return square;
  }
  return guess;
}

std::optional<Point> step_towards(const Level& level, const Creature& monster, Point goal,
                                  Rng& rng) {
  const std::vector<Point> squares = legal_steps(level, monster);
  std::optional<Point> best;
  for (const Point square : squares) {
    if (shuns(monster, square, static_cast<int>(squares.size()), rng)) continue;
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

}  // namespace warren
