// Heroes and monsters are one type, each with an extra part. A rule for one serves the other.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "game/state/item.hpp"

namespace warren {

struct Strength {
  int whole = 10;
  int percentile = 0;  // The xx of 18/xx, from 1 to 100.
  friend auto operator<=>(const Strength&, const Strength&) = default;
};

struct Stats {
  Strength strength;
  int level = 1;
  int experience = 0;  // What a hero has earned, or a monster is worth.
  int armour_class = 10;
  int hp = 1;
  int max_hp = 1;
  int speed = normal_speed;
  std::vector<Attack> attacks;
};

enum class Helplessness : std::uint8_t { frozen, asleep, fainted };

// The turns left of a trait that does not run out.
inline constexpr int for_good = -1;

struct Conditions {
  bool asleep = false;  // Of a monster, until it is disturbed.
  int helpless_turns = 0;
  Helplessness helplessness = Helplessness::frozen;
  std::map<Trait, int> turns_left;
};

// Why a hero steps out of time. The journal holds these numbers.
enum class Absence : std::uint8_t { chosen, lost_contact, idle, passed_over };

using Sight = std::bitset<map_area>;

struct HeroPart {
  std::string name;
  const Role* role = nullptr;
  int turn = 1;
  bool has_acted = false;               // Since the last pass of their clock.
  std::optional<Absence> stepping_out;  // From the asking until they are back.
  bool has_just_come_to = false;        // And has had no move since.
  int quiet_turns = 0;                  // Since the last blow or healing.
  std::vector<Point> trail;             // Newest first.
  Sight sight;
  std::vector<CreatureId> foes_in_sight;
  Strength best_strength;
  std::optional<int> food;  // In turns. A hero without it never hungers.
  int prayer_timeout = 0;
  int deepest = 1;
  std::string killed_by;
  std::vector<Item> last_pack;  // A record of what they died with. The things themselves fell.
  int last_gold = 0;
};

// The blows between a monster and one hero.
struct Feud {
  int last_turn = 0;  // Of that hero.
  int damage_taken = 0;
};

struct MonsterPart {
  const Species* species = nullptr;
  std::optional<CreatureId> target;
  std::map<CreatureId, Feud> feuds;
  std::vector<Point> track;         // The squares it last left, newest first.
  std::optional<Point> guess;       // Where it thinks that its target is.
  bool has_fought_here = false;     // Even unseen, it is known to be there until it moves.
  std::optional<CreatureId> owner;  // Of a pet.
  bool leashed = false;
};

struct Creature {
  CreatureId id{};
  int depth = 1;
  Point position;
  int movement = 0;
  Stats stats;
  Conditions conditions;
  std::vector<Item> pack;
  int gold = 0;
  std::variant<HeroPart, MonsterPart> part;

  [[nodiscard]] bool is_hero() const { return std::holds_alternative<HeroPart>(part); }
  [[nodiscard]] bool is_dead() const { return stats.hp <= 0; }
  [[nodiscard]] bool is_helpless() const { return conditions.helpless_turns > 0; }
  [[nodiscard]] bool is_pet() const { return !is_hero() && as_monster().owner.has_value(); }
  [[nodiscard]] bool is_hostile() const { return !is_hero() && !is_pet(); }
  [[nodiscard]] bool is_invisible() const { return has(Trait::invisible) && !has(Trait::outlined); }
  [[nodiscard]] bool has(Trait trait) const {
    const Traits& own = is_hero() ? as_hero().role->knack : as_monster().species->traits;
    return own.contains(trait) || conditions.turns_left.contains(trait) ||
           std::ranges::any_of(pack, [&](const Item& item) {
             return item.kind->traits.contains(trait) && item.is_working();
           });
  }
  [[nodiscard]] const std::string& name() const {
    return is_hero() ? as_hero().name : as_monster().species->name;
  }

  HeroPart& as_hero() { return std::get<HeroPart>(part); }
  MonsterPart& as_monster() { return std::get<MonsterPart>(part); }
  [[nodiscard]] const HeroPart& as_hero() const { return std::get<HeroPart>(part); }
  [[nodiscard]] const MonsterPart& as_monster() const { return std::get<MonsterPart>(part); }
};

// Adds a square to the front of a trail or track, and forgets the oldest beyond its length.
inline void leave_mark(std::vector<Point>& marks, Point square, std::size_t length) {
  marks.insert(marks.begin(), square);
  if (marks.size() > length) marks.pop_back();
}

}  // namespace warren
