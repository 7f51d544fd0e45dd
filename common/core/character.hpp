// The part of a view that lists a hero's abilities and talents. character.proto says what each
// field means.
#pragma once

#include <string>
#include <vector>

#include "core/enum_set.hpp"
#include "core/targeting.hpp"

namespace warren {

// The enumerations here are numbered as in character.proto, so new values go only at the end.

// What an ability is meant to be aimed at.
enum class AimAt : std::uint8_t { nothing, foe, ally, anybody, free_square };

// What an ability or an effect is good for.
enum class Purpose : std::uint8_t {
  other,
  damage,
  hinder,
  prepare,
  taunt,
  heal,
  protect,
  empower,
  approach,
  escape,
  rescue,
  trap,
};

struct AbilityEntry {
  std::string key;
  std::string name;
  std::string about;
  AimAt aim = AimAt::nothing;
  Targeting targeting;
  int cooldown = 0;
  bool is_free = false;
  int hp_cost = 0;
  int damage = 0;
  int healing = 0;
  EnumSet<Purpose> purposes;
  EnumSet<Impact> impacts;
  bool aids_allies = false;
  std::string icon;
  // Only these two change as the ability is used and recovers.
  int turns_left = 0;
  std::string unavailable;

  [[nodiscard]] bool is_ready() const { return unavailable.empty(); }
  [[nodiscard]] bool serves(Purpose purpose) const { return purposes.contains(purpose); }

  friend bool operator==(const AbilityEntry&, const AbilityEntry&) = default;
};

struct TalentEntry {
  std::string key;
  std::string name;
  std::string about;
  int level = 0;

  friend bool operator==(const TalentEntry&, const TalentEntry&) = default;
};

struct Character {
  std::string about;
  std::vector<TalentEntry> talents;
  std::vector<TalentEntry> offers;
  int choices = 0;
  int next_choice_level = 0;
  int blow_damage = 0;
  std::string icon;

  friend bool operator==(const Character&, const Character&) = default;
};

}  // namespace warren
