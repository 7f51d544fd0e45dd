// What goes on in a level apart from its creatures: hazards, terrain that will change, and
// circuits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/state/item.hpp"
#include "game/state/room_template.hpp"

namespace warren::game {

// Who is behind a hazard or a change of terrain. Whatever spreads from it has the same origin.
struct Origin {
  std::optional<CreatureId> started_by;  // A hero. It then spares the rest of the party.
  // The hero whose turns it counts. If that hero is not on the level, the nearest takes over.
  std::optional<CreatureId> paced_by;
};

struct Hazard {
  const HazardKind* kind = nullptr;
  std::uint32_t id = 0;  // Newer hazards of a level have higher ids.
  int turns_left = 0;
  int drift_left = 0;
  Origin origin;
};

// Counts down to the change that a square's terrain makes by itself.
struct TerrainTimer {
  int turns_left = 0;
  Origin origin;
};

// Levers, plates and the like, with the gates and bridges that they work.
struct Circuit {
  std::vector<Point> on;   // The inputs that must be on.
  std::vector<Point> off;  // The inputs that must be off.
  std::vector<CreatureId> slain;
  std::vector<Point> outputs;
  CircuitMode mode = CircuitMode::all;
  bool stays_on = false;
  bool is_on = false;
  std::string says;
};

// The words of a set piece, which a hero is told on entering it.
struct RoomNotice {
  Point first;
  Point last;
  std::string text;

  [[nodiscard]] bool covers(Point square) const {
    return square.x >= first.x && square.x <= last.x && square.y >= first.y && square.y <= last.y;
  }
};

}  // namespace warren::game
