// All that a monster records beyond what any creature does. docs/monsters.md tells it to a player.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "game/state/item.hpp"
#include "game/state/square.hpp"

namespace warren::game {

// The blows between a monster and one hero.
struct CombatHistory {
  int last_turn = 0;  // Of that hero.
  int damage_taken = 0;
};

struct Attitude {
  bool is_peaceful = false;
  bool began_peaceful = false;   // At birth or taming. It sets the cost of killing it.
  std::set<CreatureId> grudges;  // The heroes whom a peaceful monster has turned on.
  bool has_earned_blows = false;
};

struct Pet {
  CreatureId owner{};
  int tameness = 0;
  int food = 0;       // Turns until it is hungry, and below 0 since.
  int wasted_hp = 0;  // Of its maximum, lost to hunger.
  bool leashed = false;
};

enum class HidingPlace : std::uint8_t { lurking, under_item, submerged, buried };

// Out of sight, or posing as an item, as furniture or as another monster.
using Disguise = std::variant<HidingPlace, Item, Terrain, const Species*>;

struct Grip {
  CreatureId hero{};
  int squeeze = 0;                // How often it has hit since it took hold.
  std::optional<Dice> digestion;  // If the hero is swallowed.
  int gulps = 0;
};

struct Tail {
  std::vector<Point> squares;  // From the head back.
  int coiled = 0;              // Segments that have yet to be laid out.
  int turns_to_grow = 0;
};

enum class WakeCondition : std::uint8_t { none, until_seen, until_approached };

struct Strategy {
  WakeCondition vigil = WakeCondition::none;
  bool has_announced = false;
  bool has_just_arrived = false;
};

enum class BirthKind : std::uint8_t { natural, revived, cloned };

struct DivineService {
  Alignment god = Alignment::neutral;
  bool is_renegade = false;
};

// Where somebody belongs, and goes back to.
struct HomeSquare {
  int depth = 1;
  Point square;
};

struct Shopkeeper {
  HomeSquare post;  // Just inside the door.
  Point door;
  std::map<CreatureId, int> bills;  // Below 0 is credit.
};

struct Priest {
  HomeSquare altar;
};

struct DugSquare {
  Point square;
  Square was;
};

struct VaultGuard {
  CreatureId visitor{};
  std::vector<DugSquare> corridor;  // From the vault outwards.
  std::vector<Point> way_ahead;
  int demands = 0;
};

using Office = std::variant<Shopkeeper, Priest, VaultGuard>;

struct MonsterPart {
  const Species* species = nullptr;    // That of its present shape.
  const Species* true_form = nullptr;  // Of a shapeshifter.
  Sex sex = Sex::none;
  BirthKind birth = BirthKind::natural;
  std::optional<Tail> tail;
  std::optional<Disguise> disguise;
  bool has_fought_here = false;  // Even unseen, it is known to be there until it moves.

  // What it believes and remembers.
  std::optional<CreatureId> target;
  std::optional<Point> guess;  // Where it thinks that its target is.
  std::vector<Point> track;    // The squares it last left, newest first.
  std::vector<const TrapKind*> known_traps;
  std::map<CreatureId, CombatHistory> feuds;

  // Whose side it is on.
  Attitude attitude;
  std::optional<Pet> pet;
  std::optional<DivineService> service;
  std::optional<Office> office;

  // What it is busy with.
  Strategy strategy;
  std::optional<Grip> grip;
  int meal_left = 0;
  int power_timer = 0;
  bool has_shown_itself = false;  // Its power of first sight is spent.
  bool has_struck_back = false;   // In this turn.
  bool must_review_gear = false;
};

}  // namespace warren::game
