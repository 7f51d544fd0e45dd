// Everything that one hero may know, as plain values. The server builds it; clients draw it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so they only ever grow at the end.

enum class Terrain : std::uint8_t {
  rock,  // In a view, also whatever has not been seen.
  horizontal_wall,
  vertical_wall,
  floor,
  corridor,
  doorway,
  open_door,
  closed_door,
  stairs_up,
  stairs_down,
};

enum class Colour : std::uint8_t { plain, red, green, yellow, blue, magenta, cyan, white };

struct Tile {
  Terrain terrain = Terrain::rock;
  bool in_sight = false;
  friend bool operator==(const Tile&, const Tile&) = default;
};

enum class ThingKind : std::uint8_t { monster, self, companion, trap };

// Whatever is uppermost on a square. It has no id, since ids would betray what was made unseen.
struct Thing {
  ThingKind kind = ThingKind::monster;
  std::string glyph;
  Colour colour = Colour::plain;
  std::string name;
  bool asleep = false;
  friend bool operator==(const Thing&, const Thing&) = default;
};

enum class Standing : std::uint8_t { to_move, waiting, stepped_out, dead };

struct Status {
  std::string name;
  std::string world;
  Standing standing = Standing::to_move;
  int depth = 0;
  int turn = 0;
  int hp = 0;
  int max_hp = 0;
  std::string strength;
  int armour_class = 0;
  int level = 0;
  int experience = 0;
  std::string condition;  // Such as "Frozen", or the cause of death.
  friend bool operator==(const Status&, const Status&) = default;
};

// Another living hero of the party.
struct Companion {
  std::string name;
  int depth = 0;
  int hp = 0;
  int max_hp = 0;
  bool stepped_out = false;
  bool holds_you_up = false;
  bool waits_for_you = false;
  friend bool operator==(const Companion&, const Companion&) = default;
};

struct PackEntry {
  std::string letter;
  std::string description;
  friend bool operator==(const PackEntry&, const PackEntry&) = default;
};

struct Message {
  std::string text;
  int turn = 0;  // The hero's turn by the time it was told.
  friend bool operator==(const Message&, const Message&) = default;
};

inline constexpr std::size_t max_log_messages = 50;

struct View {
  Grid<Tile> map;
  std::map<Point, Thing> things;
  Status status;
  std::vector<Companion> party;
  std::vector<PackEntry> pack;
  std::vector<Message> log;  // Oldest first.
  friend bool operator==(const View&, const View&) = default;
};

}  // namespace warren
