#include "game/primitives/sight.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/lines.hpp"
#include "game/primitives/holders.hpp"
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

// What a square does to sight.
enum class Optics : std::uint8_t { opaque, lit, inside_room, bounds_room, rock_or_wall };

EnumSet<Optics> optics_of(const Square& square) {
  const Terrain terrain = square.facade.value_or(square.terrain);
  EnumSet<Optics> optics;
  optics.insert_if(square.blocks_sight(), Optics::opaque);
  optics.insert_if(square.lit, Optics::lit);
  optics.insert_if(is_inside_room(terrain), Optics::inside_room);
  optics.insert_if(bounds_a_room(terrain), Optics::bounds_room);
  optics.insert_if(is_rock_or_wall(terrain), Optics::rock_or_wall);
  return optics;
}

class FieldOfView {
 public:
  FieldOfView(Level& level, Point eye, int radius) : level_(level), eye_(eye), radius_(radius) {
    for (const auto& [id, creature] : level.creatures) {
      if (glows(creature)) glow_sources_.push_back(creature.position);
    }
    palette_.reserve(level.squares.palette().size());
    for (const Square& square : level.squares.palette()) palette_.push_back({optics_of(square)});
  }

  // Returns the visible squares, and adds them to the party's map. The search spreads out from the
  // eye, so its cost depends on what is in view and not on the size of the map. No line needs to be
  // traced inside the open box, so the search starts from the box's rim.
  Sight compute() {
    const Box box = open_box_around(eye_);
    frontier_.reserve(64);
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (Point square{box.first.x, y}; square.x <= box.last.x; ++square.x) {
        progress_[square] = Progress::settled;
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
  // A wall or door that has been visited may still be seen from another side.
  enum class Progress : std::uint8_t { none, visited, settled };

  // What is known of all the squares that share an entry of the level's palette.
  struct Alike {
    EnumSet<Optics> optics;
    std::optional<RememberedSquare> remembered;  // Set once one of them has been seen.
  };

  [[nodiscard]] bool is(Point square, Optics what) const {
    return palette_[level_.squares.place_in_palette(square)].optics.contains(what);
  }

  [[nodiscard]] bool blocks_sight(Point square) const {
    return is(square, Optics::opaque) || level_.index.hides[index_of(square)];
  }

  // Returns a rectangle around `centre` that holds only the inside of a room, or just `centre` if
  // that is not inside a room. In a plain rectangular room, the result is the whole room.
  [[nodiscard]] Box open_box_around(Point centre) const {
    const auto is_open = [&](const Box& box) {
      if (!on_map(box.first) || !on_map(box.last)) return false;
      for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
          if (!is({x, y}, Optics::inside_room) || blocks_sight({x, y})) return false;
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

  // Returns a bit for each direction. Most neighbours are settled, in no order that the processor
  // could guess, so this has no branch for each.
  [[nodiscard]] unsigned unsettled_around(Point from) const {
    const bool is_inland = on_map(from + Direction::nw) && on_map(from + Direction::se);
    unsigned ways = 0;
#pragma GCC unroll 8
    for (const Direction direction : all_directions) {
      const Point square = from + direction;
      if (is_inland || on_map(square))
        ways |= (progress_[square] != Progress::settled ? 1U : 0U)
                << static_cast<unsigned>(direction);
    }
    return ways;
  }

  // Tests the neighbours of `from`. A wall or door is seen whenever the floor beside it is. Tracing
  // a line to it would be wrong: a line along a wall grazes the wall's nearer squares, and a wall
  // seen from behind would give away a room that has not been found.
  void expand_from(Point from) {
    const bool shows_walls = is(from, Optics::inside_room) && is_bright(from);
    for (unsigned ways = unsettled_around(from); ways != 0; ways &= ways - 1) {
      const Point square = from + static_cast<Direction>(std::countr_zero(ways));
      const bool is_boundary = is(square, Optics::bounds_room);
      const bool is_new =
          std::exchange(progress_[square], is_boundary ? Progress::visited : Progress::settled) ==
          Progress::none;
      if (shows_walls && is_boundary && (is(from, Optics::lit) || is_in_own_light(square)))
        add(square);
      if (!is_new || is(square, Optics::rock_or_wall) ||
          !is_line_open(eye_, square, [this](Point between) { return !blocks_sight(between); }))
        continue;
      if (is_bright(square)) add(square);
      if (!blocks_sight(square)) frontier_.push_back(square);
    }
  }

  [[nodiscard]] bool is_bright(Point square) const {
    return is(square, Optics::lit) || level_.index.glows[index_of(square)] ||
           is_in_own_light(square) || is_lit_by_glow(square);
  }

  [[nodiscard]] bool is_in_own_light(Point square) const {
    return step_distance(eye_, square) <= radius_;
  }

  [[nodiscard]] bool is_lit_by_glow(Point square) const {
    return std::ranges::any_of(glow_sources_,
                               [&](Point glow) { return step_distance(glow, square) <= 1; });
  }

  void add(Point square) {
    progress_[square] = Progress::settled;
    sight_[index_of(square)] = true;
    std::optional<RememberedSquare>& remembered =
        palette_[level_.squares.place_in_palette(square)].remembered;
    if (!remembered) remembered = note_sight_of(level_, level_.squares[square]);
    remember_as(level_, square, *remembered);
  }

  Level& level_;
  Point eye_;
  int radius_;
  std::vector<Point> glow_sources_;
  std::vector<Alike> palette_;
  std::vector<Point> frontier_;
  Grid<Progress> progress_;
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
