// The events that the rules emit. An event is a plain fact. events/noticing.cpp decides which
// heroes notice it, and text/narration.cpp puts it into words.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/events/facts.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/state/commands.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// A creature as it was when something happened, since it may be gone when the event is read.
struct CreatureSnapshot {
  CreatureId id{};
  std::string name;
  bool is_hero = false;
  bool is_pet = false;
  bool is_official = false;  // A shopkeeper, priest or guard.
  bool is_nemesis = false;   // Also true of a boss.
  Sex sex = Sex::none;
  LevelId level_id;
  bool in_sight = false;  // Whether any hero on its level saw or sensed it.
};

[[nodiscard]] CreatureSnapshot snapshot_of(const Level& level, const Creature& creature);

struct MonsterActed {
  CreatureId who{};
};
struct PassStopped {};
struct TurnBegan {
  CreatureId hero{};
};
struct Attacked {
  CreatureSnapshot attacker;
  CreatureSnapshot target;
  bool hit = false;
  int damage = 0;
  std::optional<std::string> missile;  // The missile's name. A melee attack has none.
};
// A hero in a party may come back from this.
struct Died {
  CreatureSnapshot who;
  std::optional<CreatureSnapshot> killer;
  std::string cause;  // Such as "a dart trap". Empty for a hero who retired.
  EndingKind how = EndingKind::killed;
};
struct Left {
  CreatureSnapshot who;
  Exit exit = Exit::stairs_down;
  LevelId to;
  StepOutReason why = StepOutReason::chosen;  // Meaningful only for Exit::stepped_out.
};
struct Joined {
  CreatureSnapshot who;
  const Quest* quest = nullptr;
};
// What a fact is about. A string is only ever shown, and is mostly the name of an item.
using FactDetail = std::variant<std::string, int, Alignment, Encumbrance, Refusal>;
struct FactOccurred {
  Fact fact = Fact::woke;
  CreatureSnapshot who;
  FactDetail what;
  std::optional<CreatureSnapshot> whom;
};
// Something whose wording comes from a content file, such as the springing of a trap.
struct PhraseOccurred {
  CreatureSnapshot who;
  std::string phrase;
};
// Something has happened to a square that the party can see. Its wording comes from content.
struct SquareChanged {
  LevelId level_id;
  std::string phrase;
};

struct ConditionChanged {
  CreatureSnapshot who;
  Trait trait = Trait::confused;
  bool began = false;
};
// A creature has used one of its abilities, or one has gone off by itself.
struct AbilityUsed {
  CreatureSnapshot who;
  const Ability* ability = nullptr;
};

// A hero has finished a combination.
struct Combined {
  const Combination* combination = nullptr;  // Null for a shove into a trap.
  CreatureSnapshot finisher;
  CreatureSnapshot target;
  std::optional<CreatureSnapshot> preparer;  // Empty unless another hero prepared it.
};

// A missile, bolt or ray has crossed squares that the party can see.
struct Flew {
  LevelId level_id;
  Flight flight;
};
// Items have ceased to exist, or a pile of gold has been added to a creature's gold.
struct UsedUp {
  const ItemKind* kind = nullptr;
  int count = 0;
};

enum class Alarm : std::uint8_t {
  hostile_in_sight,
  low_health,
  helpless,
  ailing,
  displaced,
  returned,
  friend_down,
};

// Something has happened that a player must see before any more of their commands are accepted.
struct Alarmed {
  CreatureId hero{};
  Alarm alarm = Alarm::hostile_in_sight;
};

using Event = std::variant<MonsterActed, PassStopped, TurnBegan, Attacked, Died, Left, Joined,
                           FactOccurred, PhraseOccurred, SquareChanged, ConditionChanged,
                           AbilityUsed, Combined, Flew, UsedUp, Alarmed>;
using Events = std::vector<Event>;

template <class Kind>
[[nodiscard]] std::vector<Kind> events_of(const Events& events) {
  std::vector<Kind> found;
  for (const Event& event : events) {
    if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
  }
  return found;
}

}  // namespace warren::game
