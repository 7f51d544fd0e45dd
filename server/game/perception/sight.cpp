#include "game/perception/sight.hpp"

#include <algorithm>
#include <utility>

#include "game/monsters/grips.hpp"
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
  FieldOfView(Level& level, Point eye, int radius) : level_(level), eye_(eye), radius_(radius) {
    for (const auto& [id, creature] : level.creatures) {
      if (glows(creature)) glows_.push_back(creature.position);
    }
  }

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
        const Terrain terrain = level_.seeming_terrain(square);
        if (is_solid(terrain) || tried[index_of(square)]) continue;
        tried.set(index_of(square));
        if (!has_clear_line(level_, eye_, square)) continue;
        if (level_.squares[square].lit || is_near(square) || is_aglow(square)) see(square);
        if (is_clear(terrain)) frontier.push_back(square);
      }
    }
    return sight_;
  }

 private:
  [[nodiscard]] bool is_near(Point square) const { return kings_moves(eye_, square) <= radius_; }

  [[nodiscard]] bool is_aglow(Point square) const {
    return std::ranges::any_of(glows_, [&](Point glow) { return kings_moves(glow, square) <= 1; });
  }

  void add(Point square) {
    sight_.set(index_of(square));
    remember(level_, square);
  }

  // Walls and doors are seen with the floor beside them. A line along a wall would graze its nearer
  // squares, and a wall seen from behind would give away a room that has not been found.
  void see(Point square) {
    add(square);
    if (!is_inside_room(level_.seeming_terrain(square))) return;
    for (const Direction direction : all_directions) {
      const Point next = square + direction;
      const Terrain terrain = level_.seeming_terrain(next);
      const bool bounds_room = is_wall(terrain) || is_door(terrain) || terrain == Terrain::doorway;
      if (bounds_room && (level_.squares[square].lit || is_near(next))) add(next);
    }
  }

  Level& level_;
  Point eye_;
  int radius_;
  std::vector<Point> glows_;
  Sight sight_;
};

}  // namespace

void look_around(Level& level, Creature& hero) {
  Sight& sight = hero.as_hero().sight;
  if (hero.has(Trait::blind)) {
    sight = Sight().set(index_of(hero.position));
  } else if (const Creature* swallower = swallower_of(level, hero)) {
    sight = Sight().set(index_of(hero.position)).set(index_of(swallower->position));
  } else {
    sight = FieldOfView(level, hero.position, hero.has(Trait::lights) ? lamp_radius : 1).cast();
  }
  feel_around(level, hero.position);
}

void refresh_sight(Level& level) {
  if (!std::exchange(level.sight_is_stale, false)) return;
  for (const CreatureId hero : level.heroes) look_around(level, level.creature(hero));
}

bool glows(const Creature& creature) {
  return !creature.is_hero() && !creature.is_dead() && !creature.is_concealed() &&
         creature.seeming_species().traits.contains(Trait::lights);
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

}  // namespace warren
