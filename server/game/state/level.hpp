// One level of the dungeon, with everybody who is on it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/state/creature.hpp"
#include "game/state/id_map.hpp"

namespace warren::game {

struct Trap {
  const TrapKind* kind = nullptr;
  bool known = false;
  bool spent = false;  // It was sprung unseen, and stays only until the party sees that.
};

// What the party last saw of a pile.
struct RememberedPile {
  Item top;
  bool visited = false;
  int beneath = 0;          // How many stacks lie under the top one.
  std::vector<Item> under;  // They themselves, once a hero has stood there.
};

enum class Exit : std::uint8_t {
  stairs_down,
  stairs_up,
  trap_door,
  banished,
  warped,
  escaped,
  death,
  stepped_out,
};

// A flag on a creature, for the scheduler to carry out.
struct Departure {
  CreatureId who{};
  Exit exit = Exit::stairs_down;
  int depth = 0;                 // Where to, if to another level.
  std::optional<Point> landing;  // Unless it is on stairs or at random.
};

// Heroes count their own turns, so a moment in a world is the turn that each had reached.
using HeroTurns = std::map<CreatureId, int>;

// With a full party, this still leaves free squares on the smallest level.
inline constexpr std::size_t max_monsters_on_level = 64;

struct Level {
  int depth = 1;
  bool is_bottom = false;
  Grid<Square> squares;
  std::map<Point, Trap> traps;
  std::map<Point, std::vector<Item>> piles;  // None is empty. The last item is on top.
  std::map<Point, std::string> engravings;

  // The party shares one map.
  Grid<Terrain> remembered;
  std::map<Point, RememberedPile> glimpses;

  IdMap<CreatureId, Creature> creatures;
  std::vector<CreatureId> heroes;  // Lowest id first.
  std::vector<CreatureId> chain;   // Monsters, newest first. The dead stay until a pass ends.
  std::vector<Departure> departures;
  std::optional<HeroTurns> dormant_since;

  Alignment altar_god = Alignment::neutral;
  bool is_untrodden = false;  // Its monsters have yet to meet a hero, and so to take sides.
  bool sight_is_stale = false;

  // Beyond the edge of the map is rock.
  [[nodiscard]] Terrain terrain(Point point) const {
    return on_map(point) ? squares[point].terrain : Terrain::rock;
  }

  // What an eye takes it for.
  [[nodiscard]] Terrain apparent_terrain(Point point) const {
    return on_map(point) ? squares[point].facade.value_or(squares[point].terrain) : Terrain::rock;
  }
  [[nodiscard]] SpecialRoom place_at(Point point) const {
    return on_map(point) ? squares[point].place : SpecialRoom::none;
  }

  Creature& creature(CreatureId id) { return creatures.at(id); }
  [[nodiscard]] const Creature& creature(CreatureId id) const { return creatures.at(id); }
  [[nodiscard]] bool has_creature(CreatureId id) const { return creatures.contains(id); }
  // The living creature on a square, or whose tail is. Null if there is none.
  [[nodiscard]] const Creature* creature_at(Point point) const;
  Creature* creature_at(Point point);

  // Puts a creature on a free square. A monster goes to the front of the chain.
  Creature& add(Creature creature, Point square);
  Creature remove(CreatureId id);
  // A guard stays, off the map, until his corridor has closed.
  void purge_dead();

  void flag_to_leave(const Departure& departure);
  [[nodiscard]] bool is_leaving(CreatureId id) const;
  [[nodiscard]] bool has_hero_leaving() const;
};

}  // namespace warren::game
