// What comes out of the rules: plain facts. Who learns of them, and in which words, is decided in
// perception/narration.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "game/state/level.hpp"

namespace warren {

// A creature as it was when something happened, since it may be gone when the event is read.
struct Actor {
  CreatureId id{};
  std::string name;
  bool is_hero = false;
  int depth = 0;
  bool in_sight = false;  // Of any hero on that level.
};

[[nodiscard]] Actor actor(const Level& level, const Creature& creature);

struct MonsterActed {
  CreatureId who{};
};
struct PassStopped {};
struct TurnBegan {
  CreatureId hero{};
};
struct Attacked {
  Actor attacker;
  Actor target;
  bool hit = false;
  int damage = 0;
};
struct Died {
  Actor who;
  Actor killer;
};
struct Left {
  Actor who;
  Exit exit = Exit::stairs_down;
  Absence why = Absence::chosen;  // Of stepping out.
};
struct Followed {
  Actor who;
  Actor leader;
};
struct Joined {
  Actor who;
};
struct Returned {
  Actor who;
};
struct Summoned {
  Actor who;
  Actor summoner;
};
struct Woke {
  Actor who;
};
struct Frozen {
  Actor who;
};
struct Thawed {
  Actor who;
};
struct Swapped {
  Actor mover;
  Actor moved;
};
struct GainedLevel {
  Actor who;
  int level = 0;
};

enum class Alarm : std::uint8_t { hostile_in_sight, low_health, helpless, displaced, returned };

// Something that a player must see before any more of their commands count.
struct Alarmed {
  CreatureId hero{};
  Alarm alarm = Alarm::hostile_in_sight;
};

using Event =
    std::variant<MonsterActed, PassStopped, TurnBegan, Attacked, Died, Left, Followed, Joined,
                 Returned, Summoned, Woke, Frozen, Thawed, Swapped, GainedLevel, Alarmed>;
using Events = std::vector<Event>;

template <class Kind>
[[nodiscard]] std::vector<Kind> events_of(const Events& events) {
  std::vector<Kind> found;
  for (const Event& event : events) {
    if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
  }
  return found;
}

}  // namespace warren
