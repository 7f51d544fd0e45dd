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
  return is_wall(terrain) || is_door(terrain) || terrain == Terrain::doorway ||
         terrain == Terrain::obstacle;
}

struct Box {
  Point first;
  Point last;

  [[nodiscard]] bool has_on_its_rim(Point square) const {
    return square.x == first.x || square.x == last.x || square.y == first.y || square.y == last.y;
  }
};

// Returns a rectangle around `centre` that holds only the inside of a room, or just `centre` if
// that is not inside a room. In a plain rectangular room, the result is the whole room.
Box open_box_around(const Level& level, Point centre) {
  const auto is_open = [&](const Box& box) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (int x = box.first.x; x <= box.last.x; ++x) {
        if (!is_inside_room(level.apparent_terrain({x, y})) || level.blocks_sight({x, y}))
          return false;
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
      if (glows(creature)) glow_sources_.push_back(creature.position);
    }
  }

  // Returns the visible squares, and adds them to the party's map. The search spreads out from the
  // eye, so its cost depends on what is in view and not on the size of the map. No line needs to be
  // traced inside the open box, so the search starts from the box's rim.
  Sight compute() {
    const Box box = open_box_around(level_, eye_);
    frontier_.reserve(64);
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (Point square{box.first.x, y}; square.x <= box.last.x; ++square.x) {
        visited_[square] = true;
        if (is_bright(square)) add(square);
        if (box.has_on_its_rim(square)) frontier_.push_back(square);
      }
    }
    while (!frontier_.empty()) {
      const Point from = frontier_.back();
      frontier_.pop_back();
      expand_from(from);
    }
    return sight_;
  }

 private:
  // Tests the neighbours of `from`. A wall or door is seen whenever the floor beside it is. Tracing
  // a line to it would be wrong: a line along a wall grazes the wall's nearer squares, and a wall
  // seen from behind would give away a room that has not been found.
  void expand_from(Point from) {
    const bool shows_walls = is_inside_room(level_.apparent_terrain(from)) && is_bright(from);
    for (const Direction direction : all_directions) {
      const Point square = from + direction;
      if (!on_map(square) || (visited_[square] && sight_[index_of(square)])) continue;
      const Terrain terrain = level_.apparent_terrain(square);
      if (shows_walls && bounds_a_room(terrain) &&
          (level_.squares[from].lit || is_in_own_light(square)))
        add(square);
      const bool is_rock_or_wall = is_solid(terrain) && terrain != Terrain::obstacle;
      if (std::exchange(visited_[square], true) || is_rock_or_wall ||
          !has_line_of_sight(level_, eye_, square))
        continue;
      if (is_bright(square)) add(square);
      if (!level_.blocks_sight(square)) frontier_.push_back(square);
    }
  }

  [[nodiscard]] bool is_bright(Point square) const {
    return level_.is_lit(square) || is_in_own_light(square) || is_lit_by_glow(square);
  }

  [[nodiscard]] bool is_in_own_light(Point square) const {
    return step_distance(eye_, square) <= radius_;
  }

  [[nodiscard]] bool is_lit_by_glow(Point square) const {
    return std::ranges::any_of(glow_sources_,
                               [&](Point glow) { return step_distance(glow, square) <= 1; });
  }

  void add(Point square) {
    sight_[index_of(square)] = true;
    remember(level_, square);
  }

  Level& level_;
  Point eye_;
  int radius_;
  std::vector<Point> glow_sources_;
  std::vector<Point> frontier_;
  Grid<bool> visited_;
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
    sight = FieldOfView(level, hero.position, hero.has(Trait::lights) ? lamp_radius : 1).compute();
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

const Creature* known_occupant(const Level& level, Point square) {
  const Creature* occupant = level.creature_at(square);
  if (occupant == nullptr || party_perceives_at(level, *occupant, square)) return occupant;
  return occupant->as_monster().has_fought_here && occupant->position == square ? occupant
                                                                                : nullptr;
}

}  // namespace warren::game
