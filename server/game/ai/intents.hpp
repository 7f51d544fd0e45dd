// What a monster can decide to do with an action, as plain values.
#pragma once

#include <optional>
#include <variant>

#include "game/state/level.hpp"

namespace warren::game {
namespace intent {

struct Stay {};
// An empty `square` means that the monster tried to move and found nowhere to go.
struct Step {
  std::optional<Point> square;
};
struct Teleport {};
struct Jump {
  Point near;
};
struct Leave {
  Departure departure;
};
struct TakeFright {
  CreatureId hero{};
};

// `square` is where the monster believes its foe to be.
struct Strike {
  CreatureId foe{};
  Point square;
};
struct Digest {
  CreatureId hero{};
};
struct UsePower {
  const Ability* power = nullptr;
  CreatureId hero{};
  Point guess;
};

// An item is identified by its letter in the pack, or by its index in the pile underfoot.
struct Wield {
  char letter = 'a';
};
struct Wear {
  char letter = 'a';
};
struct Throw {
  char letter = 'a';
  Direction direction = Direction::n;
};
struct UseItem {
  char letter = 'a';
  std::optional<Direction> direction;
};
struct PickUp {
  std::size_t index = 0;
};
struct Eat {
  std::size_t index = 0;
};
struct KeepEating {};

struct Hide {};
struct Emerge {};
struct Retreat {
  Point stairs;
};
struct Heal {};

struct Accuse {
  CreatureId thief{};
};
struct Demand {
  CreatureId visitor{};
};
struct Lead {};
struct Withdraw {};

}  // namespace intent

using Intent =
    std::variant<intent::Stay, intent::Step, intent::Teleport, intent::Jump, intent::Leave,
                 intent::TakeFright, intent::Strike, intent::Digest, intent::UsePower,
                 intent::Wield, intent::Wear, intent::Throw, intent::UseItem, intent::PickUp,
                 intent::Eat, intent::KeepEating, intent::Hide, intent::Emerge, intent::Retreat,
                 intent::Heal, intent::Accuse, intent::Demand, intent::Lead, intent::Withdraw>;

}  // namespace warren::game
