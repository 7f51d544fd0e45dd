#include "game/monsters/deciding.hpp"

#include <algorithm>
#include <tuple>

#include "game/dungeon/terrain.hpp"
#include "game/perception/line.hpp"

namespace warren {
namespace {

constexpr int waking_squared_distance = 100;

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

std::vector<Point> legal_steps(const Level& level, const Creature& monster) {
  std::vector<Point> squares;
  for (const Direction direction : all_directions) {
    const Point square = monster.position + direction;
    const Terrain terrain = level.terrain(square);
    const bool passable =
        is_open(terrain) || (terrain == Terrain::closed_door && monster.has(Trait::opens_doors));
    if (passable && !cuts_door_corner(level, monster.position, square) &&
        level.creature_at(square) == nullptr) {
      squares.push_back(square);
    }
  }
  return squares;
}

// Out of sight, it picks up the freshest part of the hero's trail that lies beside it.
Point goal(const Level& level, const Creature& monster, const Creature& target) {
  if (has_clear_line(level, monster.position, target.position)) return target.position;
  for (const Point square : target.as_hero().trail) {
    if (square == monster.position) break;  // The rest is older than where it stands.
    if (adjacent(square, monster.position)) return square;
  }
  return target.position;
}

// It seldom goes back to a square that it has just left, which gets it out of dead ends.
bool shuns(const Creature& monster, Point square, int choices, Rng& rng) {
  const std::vector<Point>& track = monster.as_monster().track;
  const auto age = static_cast<int>(std::ranges::find(track, square) - track.begin());
  return age < std::ssize(track) && age < choices - 1 && !rng.one_in(4 * (choices - age));
}

}  // namespace

bool is_disturbed(const Level& level, const Creature& monster, Rng& rng) {
  const bool hero_near = std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Point hero = level.creature(id).position;
    return squared_distance(monster.position, hero) <= waking_squared_distance &&
           has_clear_line(level, monster.position, hero);
  });
  if (!hero_near) return false;
  if (monster.has(Trait::heavy_sleeper) && !rng.one_in(50)) return false;
  return monster.has(Trait::light_sleeper) || rng.one_in(7);
}

CreatureId choose_target(const Level& level, const Clock& clock, const Creature& monster) {
  // Of those easiest to reach: who has hurt it most, else its old target, else the nearest.
  return *std::ranges::min_element(clock.heroes, {}, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    return std::tuple{reach(level, monster, hero), -damage_from(monster, id),
                      monster.as_monster().target != id,
                      kings_moves(monster.position, hero.position), id};
  });
}

std::optional<Point> pursuit_step(const Level& level, const Creature& monster,
                                  const Creature& target, Rng& rng) {
  if (monster.has(Trait::stationary)) return std::nullopt;
  const Point aim = goal(level, monster, target);
  const std::vector<Point> squares = legal_steps(level, monster);
  std::optional<Point> best;
  for (const Point square : squares) {
    if (shuns(monster, square, static_cast<int>(squares.size()), rng)) continue;
    if (!best || squared_distance(square, aim) < squared_distance(*best, aim)) best = square;
  }
  return best;
}

}  // namespace warren
