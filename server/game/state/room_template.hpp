// Rooms that are drawn in content files. docs/set-pieces.md says what each field means.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/state/terrain_kinds.hpp"

namespace warren::game {

struct Species;
struct TrapKind;

// The key of each SpecialRoom, in order.
inline constexpr auto special_room_names =
    std::to_array<std::string_view>({"none", "shop", "temple", "zoo", "graveyard", "vault"});

// What the rules choose for a square of a room.
enum class RoomContent : std::uint8_t { loot, rare, gold, native, squad, boss, goal };

// The meaning that a room gives to a symbol of its own.
struct RoomSymbol {
  const TerrainKind* ground = nullptr;
  const Species* monster = nullptr;
  const TrapKind* trap = nullptr;
  std::vector<const ItemKind*> items;
  std::optional<Family> family;  // Of its loot.
  EnumSet<RoomContent> contents;
  bool is_awake = false;
};

enum class CircuitMode : std::uint8_t { all, any, in_order, linked, pads };

// A circuit as it is drawn. Each string lists symbols of the room's map.
struct CircuitTemplate {
  std::string on;
  std::string off;
  std::string slain;
  std::string opens;
  CircuitMode mode = CircuitMode::all;
  bool stays_on = false;
  std::string says;
};

struct RoomTemplate {
  std::string key;
  std::vector<std::string> rows;  // All rows have the same width.
  int min_depth = 1;
  int share = 1;
  bool dark = false;
  SpecialRoom place = SpecialRoom::none;
  std::optional<Family> stock;

  std::string says;                  // Shown to a hero who enters.
  std::vector<std::string> regions;  // The keys of the only regions that have it, if any.
  std::map<char, RoomSymbol> legend;
  std::vector<CircuitTemplate> circuits;
};

}  // namespace warren::game
