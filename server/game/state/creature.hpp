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
#include "game/state/monster.hpp"

namespace warren::game {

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

  [[nodiscard]] bool is_below_thirds(int thirds) const {
    return std::int64_t{3} * hp < std::int64_t{thirds} * max_hp;
  }
};

enum class Helplessness : std::uint8_t { frozen, asleep, fainted };

// The turns left of a trait that does not run out.
inline constexpr int permanent = -1;

struct Conditions {
  bool asleep = false;  // Of a monster, until it is disturbed.
  int helpless_turns = 0;
  Helplessness helplessness = Helplessness::frozen;
  std::map<Trait, int> turns_left;
};

// Why a hero steps out of time. The journal holds these numbers.
enum class StepOutReason : std::uint8_t { chosen, lost_contact, idle, passed_over };

using Sight = std::bitset<map_area>;

struct HeroPart {
  std::string name;
  const Role* role = nullptr;
  int turn = 1;
  bool has_acted = false;                     // Since the last pass of their clock.
  std::optional<StepOutReason> stepping_out;  // From the asking until they are back.
  bool has_just_come_to = false;              // And has had no move since.
  int quiet_turns = 0;                        // Since the last blow or healing.
  std::vector<Point> trail;                   // Newest first.
  Sight sight;
  std::vector<CreatureId> foes_in_sight;
  Strength best_strength;
  std::optional<int> food;  // In turns. A hero without it never hungers.
  int prayer_timeout = 0;
  int virtue = 10;     // Their standing with their god.
  int protection = 0;  // Points of armour class that priests have granted.
  int turns_in_vault = 0;
  int deepest = 1;
  std::string killed_by;
  std::vector<Item> last_pack;  // A record of what they died with. The things themselves fell.
  int last_gold = 0;
};

inline constexpr int most_gold = 999'999'999;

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
  [[nodiscard]] bool is_pet() const { return !is_hero() && as_monster().pet.has_value(); }
  [[nodiscard]] bool is_of_party() const { return is_hero() || is_pet(); }

  // A hero, or the owner of a pet.
  [[nodiscard]] std::optional<CreatureId> side() const {
    if (is_hero()) return id;
    return is_pet() ? std::optional(as_monster().pet->owner) : std::nullopt;
  }

  // Only a monster is hostile, and only to heroes and their pets.
  [[nodiscard]] bool is_hostile_to(const Creature& other) const {
    const std::optional<CreatureId> hero = other.side();
    if (is_of_party() || !hero) return false;
    return !as_monster().attitude.is_peaceful || as_monster().attitude.grudges.contains(*hero);
  }

  [[nodiscard]] bool covers(Point square) const {
    if (position == square) return true;
    const auto* monster = std::get_if<MonsterPart>(&part);
    return monster != nullptr && monster->tail &&
           std::ranges::find(monster->tail->squares, square) != monster->tail->squares.end();
  }

  // Each is null unless it is a monster with one of that kind.
  template <class Kind>
  [[nodiscard]] const Kind* disguise() const {
    return is_hero() || !as_monster().disguise ? nullptr
                                               : std::get_if<Kind>(&*as_monster().disguise);
  }
  template <class Kind>
  [[nodiscard]] const Kind* office() const {
    return is_hero() || !as_monster().office ? nullptr : std::get_if<Kind>(&*as_monster().office);
  }
  template <class Kind>
  [[nodiscard]] Kind* office() {
    return is_hero() || !as_monster().office ? nullptr : std::get_if<Kind>(&*as_monster().office);
  }

  // It does not seem to be a monster at all.
  [[nodiscard]] bool is_concealed() const {
    return !is_hero() && as_monster().disguise && disguise<const Species*>() == nullptr;
  }
  [[nodiscard]] bool is_under(HidingPlace cover) const {
    return disguise<HidingPlace>() != nullptr && *disguise<HidingPlace>() == cover;
  }

  [[nodiscard]] const Species& species() const { return *as_monster().species; }
  [[nodiscard]] const Species& apparent_species() const {
    return disguise<const Species*>() != nullptr ? **disguise<const Species*>() : species();
  }

  [[nodiscard]] bool is_invisible() const { return has(Trait::invisible) && !has(Trait::outlined); }
  [[nodiscard]] bool has(Trait trait) const {
    const Traits& own = is_hero() ? as_hero().role->knack : as_monster().species->traits;
    return own.contains(trait) || conditions.turns_left.contains(trait) ||
           std::ranges::any_of(pack, [&](const Item& item) {
             return item.kind->traits.contains(trait) && item.is_working();
           });
  }
  // A power that cancellation would end.
  [[nodiscard]] bool can_use(Trait power) const { return has(power) && !has(Trait::cancelled); }

  [[nodiscard]] bool has_any(const Traits& traits) const {
    return std::ranges::any_of(traits.list(), [this](Trait trait) { return has(trait); });
  }

  // The one that it seems to have.
  [[nodiscard]] const std::string& name() const {
    return is_hero() ? as_hero().name : apparent_species().name;
  }

  HeroPart& as_hero() { return std::get<HeroPart>(part); }
  MonsterPart& as_monster() { return std::get<MonsterPart>(part); }
  [[nodiscard]] const HeroPart& as_hero() const { return std::get<HeroPart>(part); }
  [[nodiscard]] const MonsterPart& as_monster() const { return std::get<MonsterPart>(part); }
};

// Adds a square to the front of a trail or track, and forgets the oldest beyond its length.
inline void push_trail(std::vector<Point>& marks, Point square, std::size_t length) {
  marks.insert(marks.begin(), square);
  if (marks.size() > length) marks.pop_back();
}

}  // namespace warren::game
