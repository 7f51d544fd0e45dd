// Kinds of terrain and of hazard, as content defines them. docs/terrain.md says what each field
// means.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "core/terrain.hpp"
#include "core/view.hpp"
#include "game/state/effect.hpp"
#include "game/state/traits.hpp"

namespace warren::game {

struct HazardKind;
struct ItemKind;
struct TerrainKind;

struct Appearance {
  std::string name;
  std::string about;
  std::string glyph;
  Colour colour = Colour::plain;
  std::string icon;
};

// Ground or a hazard that is spread over a square, and over those within `radius` steps of it.
struct Spill {
  const TerrainKind* ground = nullptr;
  const HazardKind* hazard = nullptr;
  int radius = 0;

  [[nodiscard]] bool is_empty() const { return ground == nullptr && hazard == nullptr; }
};

// What can change a square.
enum class TerrainCause : std::uint8_t {
  fire,
  cold,
  water,
  shock,
  blow,
  step,
  use,
  writing,
  weight,
  no_weight,
  time,
  boulder,
  circuit_on,
  circuit_off,
};

// The key in content for each TerrainCause, in order.
inline constexpr auto terrain_cause_keys = std::to_array<std::string_view>(
    {"burns_into", "freezes_into", "soaks_into", "shocks_into", "breaks_into", "tramples_into",
     "used_into", "written_into", "pressed_into", "lifted_into", "turns_into", "fills_into",
     "opens_into", "closes_into"});
static_assert(terrain_cause_keys.size() == static_cast<std::size_t>(TerrainCause::circuit_off) + 1);

struct TerrainChange {
  const TerrainKind* into = nullptr;  // Null if the cause does nothing.
  Spill spill;
};

// What a hero must give up to use a lock, a toll gate or an offering bowl.
struct TerrainPrice {
  const ItemKind* item = nullptr;
  std::optional<Family> family;
  int gold = 0;
};

struct TerrainKind {
  std::string key;
  Appearance appearance;
  Terrain acts_as = Terrain::floor;
  // True for the row of a value of Terrain itself. Such a row only says how that terrain changes.
  bool is_plain = false;

  bool blocks_sight = false;
  bool is_ordinary = false;  // Things may be put on it, and other ground may be spilt over it.
  bool is_wet = false;       // It wets whoever stands in it, and carries lightning.
  bool is_slippery = false;
  bool is_pushable = false;
  bool is_on = false;  // As the input of a circuit.

  // For whoever steps on it or, if it is an obstacle, uses it.
  Effects effects;
  Traits spares;
  TerrainPrice price;
  std::string password;

  std::array<TerrainChange, terrain_cause_keys.size()> changes;
  int turns = 0;     // How long it takes to change by itself.
  std::string says;  // Shown when it changes.

  // Worked out by the loader: it is ground that does no harm, and no chain of changes makes it
  // anything else. A level stays connected by such ground alone.
  bool is_dependable = false;

  [[nodiscard]] const TerrainChange& change_by(TerrainCause cause) const {
    return changes.at(static_cast<std::size_t>(cause));
  }
  [[nodiscard]] bool changes_by(TerrainCause cause) const {
    return change_by(cause).into != nullptr;
  }
};

// A fire, a cloud, or the mark of a blow to come. It lies over a square's terrain for some turns.
struct HazardKind {
  std::string key;
  Appearance appearance;
  Dice turns;
  bool is_announced = false;  // Its effects apply once, as it ends, and not on every turn.
  bool blocks_sight = false;
  bool glows = false;
  int drift = 0;  // How many squares a cloud spreads from where it began.
  // The chance on each turn that its effects reach the terrain of each adjacent square.
  int spread_percent = 0;

  Effects effects;
  Traits spares;
  std::string says;  // Shown when an announced blow falls.

  const HazardKind* burns_into = nullptr;
  bool is_doused = false;  // Water and cold end it.
  Spill leaves;
};

}  // namespace warren::game
