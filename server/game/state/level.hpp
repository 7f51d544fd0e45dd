// One level of the dungeon, with everybody who is on it.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/state/creature.hpp"
#include "game/state/grids.hpp"
#include "game/state/id_map.hpp"
#include "game/state/surroundings.hpp"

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
  chasm,
  plight,
};

// Marks a creature as about to leave its level. The scheduler carries the departure out.
struct Departure {
  CreatureId who{};
  Exit exit = Exit::stairs_down;
  LevelId to;  // The destination, if the creature is going to another level.
  // The square to arrive on. Empty to arrive on the stairs or at random.
  std::optional<Point> landing;
};

// A moment in a world's time: the turn that each hero had reached. Heroes count their own turns, so
// there is no single turn number.
using HeroTurns = std::map<CreatureId, int>;

// This limit leaves free squares on the smallest level, even with a full party on it.
inline constexpr std::size_t max_monsters_on_level = 64;

// What a level keeps to answer questions about a square quickly. It follows from the rest of the
// level, so it is neither saved nor hashed.
struct SquareIndex {
  // The creature that last came onto each square, as its place in Level::creatures, from 1, or else
  // 0. It may have left the square or died since.
  Grid<std::uint16_t> occupants;
  // By the number of the square: whether it has a hazard, one that blocks sight, or one that glows.
  std::bitset<map_area> has_hazard;
  std::bitset<map_area> hides;
  std::bitset<map_area> glows;
};

// Generation writes `squares` directly. Rules change the map, the hazards and the positions of
// creatures only through the member functions, which keep sight, timers and the index in step.
struct Level {
  LevelId id;
  bool is_bottom = false;  // The last level of the main line or of a branch.
  const Region* region = nullptr;
  int extra_danger = 0;  // How far its danger is above its depth.
  int extra_heroes = 0;  // How many more heroes than one its monsters are a match for.
  std::map<Point, Trap> traps;
  std::map<Point, std::vector<Item>> piles;  // No pile is empty. The last item is on top.
  std::map<Point, std::string> engravings;
  // Where stairs lead, except for those that lead to the next level of the same branch.
  std::map<Point, LevelId> stairs;

  std::map<Point, Hazard> hazards;
  std::uint32_t last_hazard_id = 0;
  std::map<Point, TerrainTimer> timers;
  std::map<Point, const TerrainKind*> under_boulders;
  std::vector<Circuit> circuits;
  std::vector<RoomNotice> notices;

  std::vector<const TerrainKind*> seen_kinds;
  std::map<Point, RememberedPile> glimpses;  // The piles as last seen.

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

  // The grids come last, which keeps what every move reads in a few lines of the cache.
  PaletteGrid<Square> squares;
  VersionedGrid<Terrain> remembered;  // The terrain as last seen. The whole party shares one map.
  VersionedGrid<std::uint8_t> remembered_kinds;  // Each is a place in `seen_kinds`, from 1, or 0.
  SquareIndex index;

  // True if no hero is on the level, and no rule has anything left to do there until one comes.
  [[nodiscard]] bool is_at_rest() const {
    return heroes.empty() && departures.empty() && !sight_is_stale;
  }

  // The rank of the monsters that belong here. In the classic quest it is the depth.
  [[nodiscard]] int danger() const { return id.depth + extra_danger; }

  // Returns rock for a point beyond the edge of the map.
  [[nodiscard]] Terrain terrain(Point point) const {
    return on_map(point) ? squares[point].terrain : Terrain::rock;
  }

  // The terrain as it looks, which differs from terrain() where a mimic poses as furniture.
  [[nodiscard]] Terrain apparent_terrain(Point point) const {
    return on_map(point) ? squares[point].facade.value_or(squares[point].terrain) : Terrain::rock;
  }
  [[nodiscard]] bool blocks_sight(Point point) const {
    return !on_map(point) || index.hides[index_of(point)] || squares[point].blocks_sight();
  }

  void set_square(Point point, const Square& square);
  // Each of these two keeps the square's light and room, and ends any secret in it.
  void set_terrain(Point point, Terrain terrain);
  void set_terrain(Point point, const TerrainKind& kind, const Origin& origin = {});
  void set_facade(Point point, std::optional<Terrain> facade, const TerrainKind* kind = nullptr);
  void light_up(Point point);

  // Returns null if the square has no hazard.
  [[nodiscard]] const Hazard* hazard_at(Point point) const {
    return on_map(point) && index.has_hazard[index_of(point)] ? &hazards.at(point) : nullptr;
  }
  // Gives the hazard its id, and replaces any other on the square.
  void set_hazard(Point point, Hazard hazard);
  void remove_hazard(Point point);

  [[nodiscard]] SpecialRoom place_at(Point point) const {
    return on_map(point) ? squares[point].place : SpecialRoom::none;
  }

  Creature& creature(CreatureId who) { return creatures.at(who); }
  [[nodiscard]] const Creature& creature(CreatureId who) const { return creatures.at(who); }
  [[nodiscard]] bool has_creature(CreatureId who) const { return creatures.contains(who); }
  // Returns the living creature whose body or tail is on a square, or null if there is none.
  [[nodiscard]] const Creature* creature_at(Point point) const { return living_at(*this, point); }
  Creature* creature_at(Point point) { return living_at(*this, point); }

  // Puts a creature on a free square. A monster goes to the front of the chain.
  Creature& add(Creature creature, Point square);
  Creature remove(CreatureId who);
  void move(Creature& creature, Point square);
  // Call after filling a level in any other way than by these functions, as when loading it.
  void rebuild_index();
  // Removes the dead monsters. A dead vault guard is kept until his corridor has closed.
  void purge_dead();

  void flag_to_leave(const Departure& departure);
  [[nodiscard]] bool is_leaving(CreatureId who) const;
  [[nodiscard]] bool has_hero_leaving() const;

 private:
  template <class Self>
  static auto living_at(Self& level, Point point) -> decltype(&level.creatures.at_place(0)) {
    if (!on_map(point) || level.index.occupants[point] == 0) return nullptr;
    auto& last = level.creatures.at_place(level.index.occupants[point] - 1);
    return last.covers(point) && !last.is_dead() ? &last : nullptr;
  }
};

}  // namespace warren::game
