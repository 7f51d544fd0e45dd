// The part of a view that shows the map, and what is on it. view.proto says what each field means.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/enum_set.hpp"
#include "core/legend.hpp"
#include "core/targeting.hpp"
#include "core/terrain.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so new values go only at the end.

struct Tile {
  Terrain terrain = Terrain::rock;
  bool in_sight = false;
  std::uint8_t ground = 0;  // A number in View::ground_legend.
  std::uint8_t hazard = 0;  // A number in View::hazard_legend.
  friend bool operator==(const Tile&, const Tile&) = default;
};

enum class MapObjectKind : std::uint8_t { monster, self, companion, trap, item, pet, peaceful };

// What the name and state of a map object say of it.
enum class Mark : std::uint8_t {
  wounded,
  badly_wounded,
  fleeing,
  corpse,
  heap,
  hungry,
  leashed,
  eating,
  helpless,
  held,
  slowed,
  confused,
  trapped,
  holding_you,
  carrying_relic,
  unseen,
  long_tailed,
  tail,
  priest,
  guard,
  unique,
  leads_to_vault,
  harmless,
  hindered,
  boss,
  down,
};

// A combination that this hero could finish on a foe now.
struct Opening {
  std::string name;
  Impact impact = Impact::blow;
  int damage_percent = 100;

  friend bool operator==(const Opening&, const Opening&) = default;
};

// The percentage chances of hitting a monster, before Targeting::accuracy is added.
struct HitChances {
  int melee = 0;
  int missile = 0;
  int dodge = 0;

  friend bool operator==(const HitChances&, const HitChances&) = default;
};

// The creature, item or trap that is uppermost on a square: a Thing in view.proto. It has no id,
// since ids would reveal how much has been created out of sight.
struct MapObject {
  MapObjectKind kind = MapObjectKind::monster;
  std::string glyph;
  Colour colour = Colour::plain;
  std::string name;
  std::string state;
  bool asleep = false;
  bool menacing = false;
  int danger = 0;
  int worst_round = 0;
  bool unvisited = false;
  bool on_trap = false;
  int price = 0;
  int virtue_cost = 0;
  EnumSet<Mark> marks;
  HitChances chances;
  std::vector<Opening> openings;
  EnumSet<Impact> immunities;
  std::string icon;

  [[nodiscard]] bool is(Mark mark) const { return marks.contains(mark); }

  // Whether something with these impacts would do this monster no damage.
  [[nodiscard]] bool is_immune_to(EnumSet<Impact> impacts) const {
    return impacts.bits() != 0 && immunities.includes(impacts);
  }
  friend bool operator==(const MapObject&, const MapObject&) = default;
};

}  // namespace warren
