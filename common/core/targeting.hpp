// The shape and range of a missile, an item's effects or an ability. character.proto says what each
// field means.
#pragma once

#include <cstdint>

namespace warren {

// The enumerations here are numbered as in character.proto, so new values go only at the end.

enum class AreaShape : std::uint8_t {
  none,  // Only the user.
  bolt,
  ray,
  burst,
  line,
  cone,
  creature,
  square,
  direction,  // The user, with a direction that the effect itself follows.
};

[[nodiscard]] constexpr bool is_aimed(AreaShape shape) {
  return shape != AreaShape::none && shape != AreaShape::burst;
}

// The roll that decides whether something that reaches a creature hits it.
enum class HitRoll : std::uint8_t { none, melee, missile, dodge };

struct Targeting {
  AreaShape shape = AreaShape::none;
  int range = 0;
  bool is_harmless = false;
  int radius = 0;
  HitRoll roll = HitRoll::none;
  int accuracy = 0;

  friend bool operator==(const Targeting&, const Targeting&) = default;
};

// The ways of hitting a foe that can finish a combination.
enum class Impact : std::uint8_t { blow, missile, shove, fire, cold, shock, acid, light, water };

}  // namespace warren
