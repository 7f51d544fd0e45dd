// Everything that one hero may know, as plain values. The server builds it; clients draw it.
// view.proto says what each field means. Texts are only for showing: code decides by the other
// fields, and may compare two names but never looks inside one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/character.hpp"
#include "core/geometry.hpp"
#include "core/legend.hpp"
#include "core/view_items.hpp"
#include "core/view_map.hpp"
#include "core/view_status.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so new values go only at the end.

enum class EndingKind : std::uint8_t { none, killed, gave_up, expelled, won, absent };

struct Ending {
  std::string cause;
  int score = 0;
  int heroes = 0;
  int fallen = 0;
  bool is_last = false;
  EndingKind kind = EndingKind::none;
  std::vector<HeroResult> party;
  friend bool operator==(const Ending&, const Ending&) = default;
};

struct Message {
  std::string text;
  int turn = 0;  // The hero's turn when the message was added.
  friend bool operator==(const Message&, const Message&) = default;
};

// A missile, bolt or ray that was seen to fly. It comes with an update, but is not part of the
// view.
struct Flight {
  std::vector<Point> squares;
  std::string glyph;
  bool is_ray = false;
  friend bool operator==(const Flight&, const Flight&) = default;
};

inline constexpr std::size_t max_log_messages = 50;

struct View {
  Grid<Tile> map;
  std::map<Point, MapObject> things;
  Status status;
  std::vector<Companion> party;
  ItemList pack;
  ItemList floor;
  std::vector<AbilityEntry> abilities;
  Character character;
  Ending ending;
  std::vector<Message> log;  // Oldest first.
  Legend ground_legend;
  Legend hazard_legend;
  friend bool operator==(const View&, const View&) = default;

  // Beyond the edge of the map is stone.
  [[nodiscard]] Terrain terrain(Point square) const {
    return on_map(square) ? map[square].terrain : Terrain::stone;
  }

  // Returns null if the square's terrain says all that there is to say of it.
  [[nodiscard]] const LegendEntry* ground_at(Point square) const {
    return on_map(square) ? entry_numbered(ground_legend, map[square].ground) : nullptr;
  }

  // Returns null if no hazard is in sight on the square.
  [[nodiscard]] const LegendEntry* hazard_at(Point square) const {
    return on_map(square) ? entry_numbered(hazard_legend, map[square].hazard) : nullptr;
  }

  // Whether a hazard would harm this hero for ending a move on a square.
  [[nodiscard]] bool has_harmful_hazard_at(Point square) const {
    const LegendEntry* hazard = hazard_at(square);
    return hazard != nullptr && hazard->is(LegendMark::harmful);
  }

  // Returns the hazard, or else the ground, that would harm this hero for stepping onto a square.
  // Returns null if neither would.
  [[nodiscard]] const LegendEntry* harm_at(Point square) const {
    if (has_harmful_hazard_at(square)) return hazard_at(square);
    return ground_is(square, LegendMark::harmful) ? ground_at(square) : nullptr;
  }
  [[nodiscard]] bool is_harmful(Point square) const { return harm_at(square) != nullptr; }

  [[nodiscard]] bool ground_is(Point square, LegendMark mark) const {
    const LegendEntry* ground = ground_at(square);
    return ground != nullptr && ground->is(mark);
  }

  [[nodiscard]] bool has_branch_stairs_at(Point square) const {
    return ground_is(square, LegendMark::leads_to_branch);
  }

  // Whether the hero would drop to the level below from a square.
  [[nodiscard]] bool would_fall_at(Point square) const {
    return terrain(square) == Terrain::chasm && !status.is(Condition::floating);
  }

  // Returns null if nothing is known to be on the square.
  [[nodiscard]] const MapObject* thing_at(Point square) const {
    const auto found = things.find(square);
    return found == things.end() ? nullptr : &found->second;
  }

  [[nodiscard]] bool has_at(Point square, MapObjectKind kind) const {
    const MapObject* thing = thing_at(square);
    return thing != nullptr && thing->kind == kind;
  }

  // A friend who is down does not count, since they are in nobody's way.
  [[nodiscard]] bool has_companion_at(Point square) const {
    return has_at(square, MapObjectKind::companion) && !thing_at(square)->is(Mark::down);
  }

  // Returns where a friend is shown, whether standing or down.
  [[nodiscard]] std::optional<Point> square_of(const Companion& companion) const {
    for (const auto& [square, thing] : things) {
      if (thing.kind == MapObjectKind::companion && thing.name == companion.name) return square;
    }
    return std::nullopt;
  }

  // A trap that the party has laid does not count, since it is harmless to them.
  [[nodiscard]] bool has_trap_at(Point square) const {
    const MapObject* thing = thing_at(square);
    if (thing == nullptr) return false;
    return thing->kind == MapObjectKind::trap ? !thing->is(Mark::harmless) : thing->on_trap;
  }

  // Returns null if the hero has no ability with this key.
  [[nodiscard]] const AbilityEntry* ability(std::string_view key) const {
    const auto found = std::ranges::find(abilities, key, &AbilityEntry::key);
    return found == abilities.end() ? nullptr : &*found;
  }

  // Returns the item that Fire would shoot, or null if there is none.
  [[nodiscard]] const ItemEntry* quiver() const {
    for (const auto& [letter, entry] : pack) {
      if (entry.is("quivered")) return &entry;
    }
    return nullptr;
  }

  // Whether a step would be onto a known trap, and not a blow at whatever stands on it.
  [[nodiscard]] bool leads_to_trap(Direction way) const {
    const std::optional<Point> here = self();
    return here && has_trap_at(*here + way) && !has_at(*here + way, MapObjectKind::monster) &&
           !status.is(Condition::swallowed);
  }

  // Returns the first known square with this terrain, in reading order.
  [[nodiscard]] std::optional<Point> find(Terrain wanted) const {
    for (const Point square : all_points) {
      if (map[square].terrain == wanted) return square;
    }
    return std::nullopt;
  }

  // Where the hero stands, if they are on the map.
  [[nodiscard]] std::optional<Point> self() const {
    for (const auto& [square, thing] : things) {
      if (thing.kind == MapObjectKind::self) return square;
    }
    return std::nullopt;
  }
};

}  // namespace warren
