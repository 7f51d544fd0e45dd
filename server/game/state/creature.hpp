// The state of a creature. Heroes and monsters share one type, each with an extra part, so that one
// rule can serve both.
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
#include "game/state/teamwork.hpp"

namespace warren::game {

struct Strength {
  int whole = 10;
  int percentile = 0;  // The xx of 18/xx, from 1 to 100.
  friend auto operator<=>(const Strength&, const Strength&) = default;
};

struct Stats {
  Strength strength;
  int level = 1;
  int experience = 0;  // What a hero has earned, or what a monster is worth when killed.
  int armour_class = 10;
  int hp = 1;
  int max_hp = 1;
  int speed = normal_speed;
  std::vector<Attack> attacks;

  [[nodiscard]] bool is_hp_below_thirds(int thirds) const {
    return std::int64_t{3} * hp < std::int64_t{thirds} * max_hp;
  }
};

enum class Helplessness : std::uint8_t { frozen, asleep, fainted };

// The value in Conditions::turns_left of a trait that never runs out.
inline constexpr int permanent = -1;

struct Conditions {
  bool asleep = false;  // Only for monsters, which sleep until they are disturbed.
  int helpless_turns = 0;
  Helplessness helplessness = Helplessness::frozen;
  std::map<Trait, int> turns_left;
  std::map<Trait, CreatureId> given_by;  // The hero who caused a condition of a monster.
};

// Why a hero steps out. The journal stores these numbers, so they must not change.
enum class StepOutReason : std::uint8_t { chosen, lost_contact, idle, passed_over };

using Sight = std::bitset<map_area>;

struct HeroPart {
  std::string name;
  const Role* role = nullptr;
  std::vector<const Talent*> talents;  // In the order in which they were picked.
  int turn = 1;
  bool has_acted = false;  // True if the hero has acted since their clock's last pass.
  // Set from the request to step out until the hero returns.
  std::optional<StepOutReason> stepping_out;
  bool has_just_come_to = false;  // True from the end of helplessness until the hero's next move.
  int quiet_turns = 0;            // Turns since the hero last fought or healed naturally.
  std::vector<Point> trail;       // The squares that the hero last left, newest first.
  Sight sight;
  std::vector<CreatureId> foes_in_sight;
  Strength best_strength;
  std::optional<int> food;  // Turns of food left. Empty for a hero who never hungers.
  int prayer_timeout = 0;
  int virtue = 10;     // The hero's standing with their god.
  int protection = 0;  // Points of armour class that priests have granted.
  int turns_in_vault = 0;
  int deepest = 1;
  std::string killed_by;  // Such as "a troll". It names a killer only if how_hero_died() says so.
  // A record of what the hero carried at death. The real items were dropped on the floor.
  std::vector<Item> last_pack;
  int last_gold = 0;

  // The hazard on the hero's square, if they had it in view when they last moved. Only that one
  // can harm them.
  std::uint32_t faced_hazard = 0;
  // They had over half of their hit points at their last move, so nothing kills them before the
  // next.
  bool is_unwarned = false;

  std::optional<PlightState> plight;
  int rescues_used = 0;  // In the deepest region that the hero has reached.
  // True until the hero takes part. A visitor neither wins nor makes a lone hero's game a party's.
  bool is_visitor = false;
  bool is_suspended = false;  // Their player has been removed from the world, which can be undone.
  std::vector<StandingOffer> offers;
  Deeds deeds;

  [[nodiscard]] bool is(Plight kind) const { return plight && plight->kind == kind; }
  [[nodiscard]] bool has_talent_for(Trait trait) const {
    return std::ranges::any_of(
        talents, [&](const Talent* talent) { return talent->traits.contains(trait); });
  }
};

inline constexpr int max_gold = 999'999'999;

struct Creature {
  CreatureId id{};
  LevelId level_id;
  Point position;  // On a level, only Level::move() may change it.
  int movement = 0;
  Stats stats;
  Conditions conditions;
  std::vector<Item> pack;
  int gold = 0;
  std::variant<HeroPart, MonsterPart> part;
  ByKey<int> cooldowns;  // The turns left for each ability that is not ready.

  [[nodiscard]] bool is_hero() const { return std::holds_alternative<HeroPart>(part); }
  [[nodiscard]] bool is_dead() const { return stats.hp <= 0; }
  [[nodiscard]] bool is_helpless() const { return conditions.helpless_turns > 0; }
  [[nodiscard]] bool is_pet() const { return !is_hero() && as_monster().pet.has_value(); }
  [[nodiscard]] bool is_party_member() const { return is_hero() || is_pet(); }

  // Returns a hero's own id or a pet's owner's id, and nothing for any other monster.
  [[nodiscard]] std::optional<CreatureId> side() const {
    if (is_hero()) return id;
    return is_pet() ? std::optional(as_monster().pet->owner) : std::nullopt;
  }

  // Only a monster is hostile, and only to heroes and their pets.
  [[nodiscard]] bool is_hostile_to(const Creature& other) const {
    const std::optional<CreatureId> hero = other.side();
    if (is_party_member() || !hero) return false;
    return !as_monster().attitude.is_peaceful || as_monster().attitude.grudges.contains(*hero);
  }

  // Whether the creature, or its tail, is on a square.
  [[nodiscard]] bool covers(Point square) const {
    if (position == square) return true;
    const auto* monster = std::get_if<MonsterPart>(&part);
    return monster != nullptr && monster->tail &&
           std::ranges::find(monster->tail->squares, square) != monster->tail->squares.end();
  }

  // disguise() and office() return null unless this is a monster whose disguise or office is of the
  // type `Kind`.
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

  // True for a monster that is hiding, or posing as an item or furniture. A monster that poses as
  // another species is not concealed.
  [[nodiscard]] bool is_concealed() const {
    return !is_hero() && as_monster().disguise && disguise<const Species*>() == nullptr;
  }
  [[nodiscard]] bool is_hiding(HidingPlace place) const {
    return disguise<HidingPlace>() != nullptr && *disguise<HidingPlace>() == place;
  }

  [[nodiscard]] const Species& species() const { return *as_monster().species; }
  [[nodiscard]] const Species& apparent_species() const {
    return disguise<const Species*>() != nullptr ? **disguise<const Species*>() : species();
  }

  [[nodiscard]] bool is_invisible() const { return has(Trait::invisible) && !has(Trait::outlined); }
  [[nodiscard]] bool has(Trait trait) const {
    const Traits& own = is_hero() ? as_hero().role->knack : as_monster().species->traits;
    return own.contains(trait) || conditions.turns_left.contains(trait) ||
           (is_hero() && as_hero().has_talent_for(trait)) ||
           std::ranges::any_of(pack, [&](const Item& item) {
             return item.kind->traits.contains(trait) && item.is_working();
           });
  }
  // Whether the creature has a trait and is not cancelled. For traits that cancellation disables.
  [[nodiscard]] bool can_use(Trait power) const { return has(power) && !has(Trait::cancelled); }

  [[nodiscard]] bool has_any(const Traits& traits) const {
    return std::ranges::any_of(traits.list(), [this](Trait trait) { return has(trait); });
  }

  // A hero's name, or the name of the species that a monster appears to be.
  [[nodiscard]] const std::string& name() const {
    return is_hero() ? as_hero().name : apparent_species().name;
  }

  HeroPart& as_hero() { return std::get<HeroPart>(part); }
  MonsterPart& as_monster() { return std::get<MonsterPart>(part); }
  [[nodiscard]] const HeroPart& as_hero() const { return std::get<HeroPart>(part); }
  [[nodiscard]] const MonsterPart& as_monster() const { return std::get<MonsterPart>(part); }
};

// Adds a square to the front of a trail or track, and forgets the oldest beyond its length.
inline void push_trail(std::vector<Point>& trail, Point square, std::size_t length) {
  trail.insert(trail.begin(), square);
  if (trail.size() > length) trail.pop_back();
}

}  // namespace warren::game
