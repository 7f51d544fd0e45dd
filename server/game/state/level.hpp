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
  // The trap was used up out of sight, and is kept only until the party sees its square.
  bool spent = false;
  std::optional<CreatureId> laid_by;  // A trap that a hero laid catches only foes.
};

// What the party last saw of a pile.
struct RememberedPile {
  Item top;
  bool visited = false;
  int beneath = 0;          // How many stacks lie under the top one.
  std::vector<Item> under;  // The stacks under the top one, once a hero has stood on the pile.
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

// Marks a creature as about to leave its level. The scheduler carries the departure out.
struct Departure {
  CreatureId who{};
  Exit exit = Exit::stairs_down;
  int depth = 0;  // The destination, if the creature is going to another level.
  // The square to arrive on. Empty to arrive on the stairs or at random.
  std::optional<Point> landing;
};

// A moment in a world's time: the turn that each hero had reached. Heroes count their own turns, so
// there is no single turn number.
using HeroTurns = std::map<CreatureId, int>;

// This limit leaves free squares on the smallest level, even with a full party on it.
inline constexpr std::size_t max_monsters_on_level = 64;

struct Level {
  int depth = 1;
  bool is_bottom = false;
  Grid<Square> squares;
  std::map<Point, Trap> traps;
  std::map<Point, std::vector<Item>> piles;  // No pile is empty. The last item is on top.
  std::map<Point, std::string> engravings;

  // The terrain and piles as last seen. The whole party shares one map.
  Grid<Terrain> remembered;
  std::map<Point, RememberedPile> glimpses;

  IdMap<CreatureId, Creature> creatures;
  std::vector<CreatureId> heroes;  // Lowest id first.
  // The monsters in the order in which they move, newest first. Dead ones stay until the pass ends.
  std::vector<CreatureId> chain;
  std::vector<Departure> departures;
  std::optional<HeroTurns> dormant_since;  // When the last hero left, until one returns.

  Alignment altar_god = Alignment::neutral;
  // True until a hero first arrives, which is when the monsters become peaceful or hostile.
  bool is_untrodden = false;
  bool sight_is_stale = false;

  // Returns rock for a point beyond the edge of the map.
  [[nodiscard]] Terrain terrain(Point point) const {
    return on_map(point) ? squares[point].terrain : Terrain::rock;
  }

  // The terrain as it looks, which differs from terrain() where a mimic poses as furniture.
  [[nodiscard]] Terrain apparent_terrain(Point point) const {
    return on_map(point) ? squares[point].facade.value_or(squares[point].terrain) : Terrain::rock;
  }
  [[nodiscard]] SpecialRoom place_at(Point point) const {
    return on_map(point) ? squares[point].place : SpecialRoom::none;
  }

  Creature& creature(CreatureId id) { return creatures.at(id); }
  [[nodiscard]] const Creature& creature(CreatureId id) const { return creatures.at(id); }
  [[nodiscard]] bool has_creature(CreatureId id) const { return creatures.contains(id); }
  // Returns the living creature whose body or tail is on a square, or null if there is none.
  [[nodiscard]] const Creature* creature_at(Point point) const;
  Creature* creature_at(Point point);

  // Puts a creature on a free square. A monster goes to the front of the chain.
  Creature& add(Creature creature, Point square);
  Creature remove(CreatureId id);
  // Removes the dead monsters. A dead vault guard is kept until his corridor has closed.
  void purge_dead();

  void flag_to_leave(const Departure& departure);
  [[nodiscard]] bool is_leaving(CreatureId id) const;
  [[nodiscard]] bool has_hero_leaving() const;
};

}  // namespace warren::game
