// Abilities, the talents that grant or change them, and combinations. docs/abilities.md says what
// each field means.
#pragma once

#include <optional>
#include <string>

#include "game/state/effect.hpp"
#include "game/state/terrain_kinds.hpp"
#include "game/state/traits.hpp"

namespace warren::game {

struct Species;
struct TrapKind;

// What sets an ability off.
enum class Trigger : std::uint8_t {
  used,  // Its user chooses to use it.

  // A monster chooses to use it, by the classic rules for that kind of power.
  breath,
  spit,
  gaze,
  first_sight,
  spell,
  blast,
  phase,

  // It is a reaction to something that its user does or suffers.
  death,
  struck,
  missed,
  party_struck,
  wounded,
  attack,
  hit,
  shot,
  kill,
  step,
  wait,
  opening,
};

// The name of each Trigger, in order.
inline constexpr auto trigger_names = std::to_array<std::string_view>(
    {"used",  "breath", "spit",   "gaze",   "first_sight",  "spell",   "blast",
     "phase", "death",  "struck", "missed", "party_struck", "wounded", "attack",
     "hit",   "shot",   "kill",   "step",   "wait",         "opening"});
static_assert(trigger_names.size() == static_cast<std::size_t>(Trigger::opening) + 1);

// What an ability attacks with, before its effects apply.
enum class AttackKind : std::uint8_t { none, weapon, missile };

// The range of a wand's or a monster's bolt or ray.
inline constexpr int classic_range = 8;

// The one way in which effects reach their targets, whether a hero, a monster or an item is behind
// them. combat/delivery.hpp carries one out.
struct Ability {
  std::string key;  // Empty if the ability is written inside an item's or a species' table.
  std::string name;
  std::string about;
  std::string says;
  std::string icon;

  // When it can be used, and at what cost.
  Trigger trigger = Trigger::used;
  int percent = 100;  // The chance that a reaction happens.
  int cooldown = 0;
  int hp_cost_percent = 0;
  bool is_free = false;
  int below_percent = 100;  // A monster uses it only with at most this much of its hit points.

  // Whom it reaches.
  AreaShape shape = AreaShape::none;
  int range = 0;
  int radius = 0;
  int max_targets = 0;  // 0 for no limit.
  std::optional<Trait> only_if;
  bool spares_target = false;

  // What it does to them.
  bool allows_save = false;
  AttackKind attack = AttackKind::none;
  int damage_percent = 100;
  int accuracy = 0;
  Effects effects;
  Effects aid;     // For the user and their allies, in place of the attack and `effects`.
  Effects before;  // For the user, before the ability reaches anybody.
  Effects after;
  int levels_per_die = 0;  // 0 if its dice do not grow with its user's level.
  const TrapKind* lays = nullptr;

  // What it does to the level.
  Spill leaves;  // On every square of its area.
  const Species* calls = nullptr;
  int call_count = 0;
  const TerrainKind* at = nullptr;  // If set, those two happen only on this terrain.

  [[nodiscard]] bool does_anything() const {
    return attack != AttackKind::none || !effects.empty() || !aid.empty() || !before.empty() ||
           !after.empty() || changes_the_level();
  }

  [[nodiscard]] bool changes_the_level() const { return !leaves.is_empty() || calls != nullptr; }

  [[nodiscard]] bool acts_on_foes() const {
    return shape != AreaShape::none && (attack != AttackKind::none || !effects.empty());
  }

  [[nodiscard]] Targeting targeting() const {
    return {.shape = shape, .range = range, .radius = radius};
  }

  // Calls `visit` for each effect in each of the ability's lists.
  void for_each_effect(auto visit) const {
    for (const Effects* list : {&before, &effects, &aid, &after})
      std::ranges::for_each(*list, visit);
  }
};

// What a talent changes in an ability. Each value that is set replaces the ability's own, and the
// effects are added to its own.
struct AbilityChange {
  const Ability* ability = nullptr;
  std::optional<AreaShape> shape;
  std::optional<int> range;
  std::optional<int> radius;
  std::optional<int> cooldown;
  std::optional<int> damage_percent;
  std::optional<bool> is_free;
  Effects effects;
  Effects aid;
  Effects after;
};

struct Talent {
  std::string key;
  std::string name;
  std::string about;
  const Ability* grants = nullptr;
  AbilityChange change;
  Traits traits;
};

// What happens when a hero's hit of some kind lands on a foe in some condition. It does not matter
// what caused either.
struct Combination {
  std::string key;
  std::string name;
  std::string about;
  Trait condition = Trait::wet;
  Impact impact = Impact::blow;
  bool needs_two = false;  // Another hero must have caused the condition.
  int damage_percent = 100;
  Effects effects;
  int spread = 0;  // How far it jumps from foe to foe among those in the same condition.
};

}  // namespace warren::game
