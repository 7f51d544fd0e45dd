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
#include "core/enum_set.hpp"
#include "core/geometry.hpp"
#include "core/legend.hpp"
#include "core/level_id.hpp"
#include "core/teamwork.hpp"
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
  bool asleep = false;
  std::string state;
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

enum class Standing : std::uint8_t { to_move, waiting, stepped_out, dead, won };

[[nodiscard]] constexpr bool is_finished(Standing standing) {
  return standing == Standing::dead || standing == Standing::won;
}

enum class Payee : std::uint8_t { nobody, guard, shopkeeper, priest };

// What the Pay action would do now.
struct Payment {
  Payee payee = Payee::nobody;
  int asked = 0;
  int gold = 0;
  std::string debtor;
  friend bool operator==(const Payment&, const Payment&) = default;
};

// What the words of a hero's condition say.
enum class Condition : std::uint8_t {
  hungry,
  weak,
  starving,
  burdened,
  fast,
  confused,
  blind,
  stunned,
  trapped,
  floating,
  hasted,
  invisible,
  glowing,
  held,
  swallowed,
  challenged,
  escorted,
  has_relic,
};

// The kind of special room, if any, that a square belongs to.
enum class SpecialRoom : std::uint8_t { none, shop, temple, zoo, graveyard, vault };

// The quest of a world, and the challenges that it is played with.
struct QuestInfo {
  std::string name;
  std::string goal;
  int bottom_depth = 26;
  std::vector<std::string> challenges;

  friend bool operator==(const QuestInfo&, const QuestInfo&) = default;
};

struct RegionInfo {
  std::string name;
  std::string rule;
  Colour colour = Colour::plain;

  friend bool operator==(const RegionInfo&, const RegionInfo&) = default;
};

struct BossInfo {
  std::string name;  // Empty if the party has met no living boss on this level.
  int hp_percent = 0;
  int phase = 0;
  int phases = 0;

  friend bool operator==(const BossInfo&, const BossInfo&) = default;
};

struct Status {
  std::string name;
  std::string world;
  std::string role;
  Standing standing = Standing::to_move;
  int depth = 0;
  int turn = 0;
  int hp = 0;
  int max_hp = 0;
  std::string strength;
  int armour_class = 0;
  int level = 0;
  int experience = 0;
  int gold = 0;
  int burden = 0;
  int capacity = 0;
  std::string condition;
  std::string engraving;
  bool may_pray = false;
  std::string alignment;
  int virtue = 0;
  int bill = 0;
  std::string place;
  std::string altar_god;
  Payment payment;
  std::vector<std::string> pets_staying;
  EnumSet<Condition> conditions;
  SpecialRoom room = SpecialRoom::none;
  int whole_strength = 0;
  int branch = 0;
  bool is_sealed = false;
  QuestInfo quest;
  RegionInfo region;
  BossInfo boss;
  Teamwork teamwork;

  [[nodiscard]] LevelId level_id() const { return {depth, branch}; }
  [[nodiscard]] bool is(Condition wanted) const { return conditions.contains(wanted); }
  // True for a view from Warren 0.1.0, in which a missing mark, condition or room proves nothing.
  [[nodiscard]] bool has_only_texts() const { return whole_strength == 0; }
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
  std::string role;
  std::string condition;
  EnumSet<Condition> conditions;
  int branch = 0;
  Plight plight = Plight::none;
  int turns_left = 0;
  int raises_left = 0;
  std::string bonus;
  std::vector<ItemOffer> offers;
  std::string icon;

  [[nodiscard]] bool is_on_the_map() const { return !stepped_out && plight == Plight::none; }
  [[nodiscard]] LevelId level_id() const { return {depth, branch}; }
  [[nodiscard]] bool is(Condition wanted) const { return conditions.contains(wanted); }
  friend bool operator==(const Companion&, const Companion&) = default;
};

enum class Family : std::uint8_t {
  tool,
  weapon,
  armour,
  potion,
  scroll,
  ring,
  wand,
  food,
  amulet,
  gold,
};

enum class Slot : std::uint8_t { none, weapon, body, cloak, head, hands, feet, shield, ring, neck };

// What else a player must choose in order to use an item.
enum class UseArgument : std::uint8_t { nothing, direction, item, glyph };

// What a shop would give for a stack. The two sums differ only while the item's kind is unknown.
struct SalePrice {
  int least = 0;
  int most = 0;
  friend bool operator==(const SalePrice&, const SalePrice&) = default;
};

// A stack of items, as far as the party knows it.
struct ItemEntry {
  std::string description;
  std::string name;
  Family family = Family::tool;
  Slot slot = Slot::none;
  UseArgument needs = UseArgument::nothing;
  int count = 1;
  int weight = 0;
  int rating = 0;
  bool in_use = false;
  std::vector<std::string> properties;
  int price = 0;
  Targeting targeting;
  SalePrice sale_price;
  std::string weapon_key;
  Targeting throwing;
  EnumSet<Impact> impacts;
  std::string summary;
  std::string comparison;
  int thrown_damage = 0;
  std::string icon;

  [[nodiscard]] bool is(std::string_view property) const {
    return std::ranges::find(properties, property) != properties.end();
  }
  friend bool operator==(const ItemEntry&, const ItemEntry&) = default;
};

// The stacks of a pack or pile, by letter.
using ItemList = std::map<char, ItemEntry>;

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
