#include "game/primitives/sight.hpp"

#include <algorithm>
#include <utility>

#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

constexpr int lamp_radius = 3;

bool is_inside_room(Terrain terrain) {
  return is_clear(terrain) && terrain != Terrain::corridor && terrain != Terrain::doorway &&
         terrain != Terrain::open_door;
}

bool bounds_a_room(Terrain terrain) {
  return is_wall(terrain) || is_door(terrain) || terrain == Terrain::doorway;
}

struct Box {
  Point first;
  Point last;

  [[nodiscard]] bool has_on_its_rim(Point square) const {
    return square.x == first.x || square.x == last.x || square.y == first.y || square.y == last.y;
  }
};

// A box around a square with nothing else in it but the inside of a room. In a plain room it is all
// of it.
Box open_box_around(const Level& level, Point centre) {
  const auto is_open = [&](const Box& box) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (int x = box.first.x; x <= box.last.x; ++x) {
        if (!is_inside_room(level.apparent_terrain({x, y}))) return false;
      }
    }
    return true;
  };
  Box box{centre, centre};
  if (!is_open(box)) return box;
  Point& first = box.first;
  Point& last = box.last;
  while (is_open({{first.x, first.y - 1}, {last.x, first.y - 1}})) --first.y;
  while (is_open({{first.x, last.y + 1}, {last.x, last.y + 1}})) ++last.y;
  while (is_open({{first.x - 1, first.y}, {first.x - 1, last.y}})) --first.x;
  while (is_open({{last.x + 1, first.y}, {last.x + 1, last.y}})) ++last.x;
  return box;
}

class FieldOfView {
 public:
  FieldOfView(Level& level, Point eye, int radius) : level_(level), eye_(eye), radius_(radius) {
    for (const auto& [id, creature] : level.creatures) {
      if (glows(creature)) glows_.push_back(creature.position);
    }
  }

  // It spreads out from the eye, so that its cost is that of what is in view and not of the map.
  // No line within an open box needs to be traced, and only its rim has anything else beside it.
  Sight cast() {
    const Box box = open_box_around(level_, eye_);
    frontier_.reserve(64);
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (Point square{box.first.x, y}; square.x <= box.last.x; ++square.x) {
        tried_[square] = true;
        if (is_bright(square)) add(square);
        if (box.has_on_its_rim(square)) frontier_.push_back(square);
      }
    }
    while (!frontier_.empty()) {
      const Point from = frontier_.back();
      frontier_.pop_back();
      look_on_from(from);
    }
    return sight_;
  }

 private:
  // Walls and doors are seen with the floor beside them. A line along a wall would graze its nearer
  // squares, and a wall seen from behind would give away a room that has not been found.
  void look_on_from(Point from) {
    const bool shows_bounds = is_inside_room(level_.apparent_terrain(from)) && is_bright(from);
    for (const Direction direction : all_directions) {
      const Point square = from + direction;
      if (!on_map(square) || (tried_[square] && sight_[index_of(square)])) continue;
      const Terrain terrain = level_.apparent_terrain(square);
      if (shows_bounds && bounds_a_room(terrain) && (level_.squares[from].lit || is_near(square)))
        add(square);
      if (std::exchange(tried_[square], true) || is_solid(terrain) ||
          !has_clear_line(level_, eye_, square))
        continue;
      if (is_bright(square)) add(square);
      if (is_clear(terrain)) frontier_.push_back(square);
    }
  }

  [[nodiscard]] bool is_bright(Point square) const {
    return level_.squares[square].lit || is_near(square) || is_aglow(square);
  }

  [[nodiscard]] bool is_near(Point square) const { return step_distance(eye_, square) <= radius_; }

  [[nodiscard]] bool is_aglow(Point square) const {
    return std::ranges::any_of(glows_,
                               [&](Point glow) { return step_distance(glow, square) <= 1; });
  }

  void add(Point square) {
    sight_[index_of(square)] = true;
    remember(level_, square);
  }

  Level& level_;
  Point eye_;
  int radius_;
  std::vector<Point> glows_;
  std::vector<Point> frontier_;
  Grid<bool> tried_;
  Sight sight_;
};

}  // namespace

void update_sight(Level& level, Creature& hero) {
  Sight& sight = hero.as_hero().sight;
  if (hero.has(Trait::blind)) {
    sight = Sight().set(index_of(hero.position));
  } else if (const Creature* swallower = swallower_of(level, hero)) {
    sight = Sight().set(index_of(hero.position)).set(index_of(swallower->position));
  } else {
    sight = FieldOfView(level, hero.position, hero.has(Trait::lights) ? lamp_radius : 1).cast();
  }
  if (is_able_to(level, hero, Capability::reach_out))
    remember_adjacent_squares(level, hero.position);
}

void refresh_sight(Level& level) {
  if (!std::exchange(level.sight_is_stale, false)) return;
  for (const CreatureId hero : level.heroes) update_sight(level, level.creature(hero));
}

bool glows(const Creature& creature) {
  return !creature.is_hero() && !creature.is_dead() && !creature.is_concealed() &&
         creature.apparent_species().traits.contains(Trait::lights);
}

bool sees_creature(const Creature& hero, const Creature& other) {
  const auto is_in_sight = [&](Point square) { return sees(hero, square); };
  const bool shows_tail = !other.is_hero() && other.as_monster().tail &&
                          std::ranges::any_of(other.as_monster().tail->squares, is_in_sight);
  return (is_in_sight(other.position) || shows_tail) && !other.is_concealed() &&
         (!other.is_invisible() || hero.has(Trait::sees_invisible));
}

bool party_senses_monsters(const Level& level) {
  return std::ranges::any_of(level.heroes, [&](CreatureId hero) {
    return level.creature(hero).has(Trait::senses_monsters);
  });
}

bool party_sees(const Level& level, Point square) {
  return std::ranges::any_of(level.heroes,
                             [&](CreatureId hero) { return sees(level.creature(hero), square); });
}

bool party_perceives(const Level& level, const Creature& creature) {
  return creature.is_hero() || std::ranges::any_of(level.heroes, [&](CreatureId id) {
           const Creature& hero = level.creature(id);
           return sees_creature(hero, creature) || hero.has(Trait::senses_monsters);
         });
}

bool party_perceives_at(const Level& level, const Creature& creature, Point square) {
  return party_perceives(level, creature) &&
         (creature.is_hero() || party_sees(level, square) || party_senses_monsters(level));
}

}  // namespace warren::game
