#include "game/perception/sight.hpp"

#include <algorithm>

#include "game/perception/line.hpp"
#include "game/perception/memory.hpp"

namespace warren {
namespace {

constexpr int lamp_radius = 3;

bool is_inside_room(Terrain terrain) {
  return is_clear(terrain) && terrain != Terrain::corridor && terrain != Terrain::doorway &&
         terrain != Terrain::open_door;
}

class FieldOfView {
 public:
  FieldOfView(Level& level, Point eye, int radius) : level_(level), eye_(eye), radius_(radius) {}

  // It spreads out from the eye, so that its cost is that of what is in view and not of the map.
  Sight cast() {
    Sight tried;
    tried.set(index_of(eye_));
    see(eye_);
    for (std::vector<Point> frontier{eye_}; !frontier.empty();) {
      const Point from = frontier.back();
      frontier.pop_back();
      for (const Direction direction : all_directions) {
        const Point square = from + direction;
        const Terrain terrain = level_.terrain(square);
        if (is_solid(terrain) || tried[index_of(square)]) continue;
        tried.set(index_of(square));
        if (!has_clear_line(level_, eye_, square)) continue;
        if (level_.squares[square].lit || is_near(square)) see(square);
        if (is_clear(terrain)) frontier.push_back(square);
      }
    }
    return sight_;
  }

 private:
  [[nodiscard]] bool is_near(Point square) const { return kings_moves(eye_, square) <= radius_; }

  void add(Point square) {
    sight_.set(index_of(square));
    remember(level_, square);
  }

  // Walls and doors are seen with the floor beside them. A line along a wall would graze its nearer
  // squares, and a wall seen from behind would give away a room that has not been found.
  void see(Point square) {
    add(square);
    if (!is_inside_room(level_.terrain(square))) return;
    for (const Direction direction : all_directions) {
      const Point next = square + direction;
      const Terrain terrain = level_.terrain(next);
      const bool bounds_room = is_wall(terrain) || is_door(terrain) || terrain == Terrain::doorway;
      if (bounds_room && (level_.squares[square].lit || is_near(next))) add(next);
    }
  }

  Level& level_;
  Point eye_;
  int radius_;
  Sight sight_;
};

}  // namespace

void look_around(Level& level, Creature& hero) {
  Sight& sight = hero.as_hero().sight;
  if (hero.has(Trait::blind)) {
    sight = Sight().set(index_of(hero.position));
  } else {
    sight = FieldOfView(level, hero.position, hero.has(Trait::lights) ? lamp_radius : 1).cast();
  }
  feel_around(level, hero.position);
}

void everybody_looks_around(Level& level) {
  for (const CreatureId hero : level.heroes) look_around(level, level.creature(hero));
}

bool sees_creature(const Creature& hero, const Creature& other) {
  return sees(hero, other.position) && (!other.is_invisible() || hero.has(Trait::sees_invisible));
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

}  // namespace warren
