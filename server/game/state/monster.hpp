// The state that only monsters have. docs/monsters.md describes the rules to players.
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

// The record of the fighting between a monster and one hero.
struct CombatHistory {
  int last_turn = 0;  // The hero's turn number when either last attacked the other.
  int damage_taken = 0;
  int turns_recovered = 0;  // The turns that the monster has had since `last_turn`.
};

struct Attitude {
  bool is_peaceful = false;
  // Whether it was peaceful when it was born or tamed. This decides the penalty for killing it.
  bool began_peaceful = false;
  std::set<CreatureId> grudges;   // The heroes whom a peaceful monster has turned on.
  bool has_earned_blows = false;  // It has stolen, so hitting it as it flees is not unchivalrous.
};

struct Pet {
  CreatureId owner{};
  int tameness = 0;
  int food = 0;       // Turns until the pet is hungry. Below 0, it counts the turns since.
  int wasted_hp = 0;  // Maximum hit points lost to hunger, which a meal restores.
  bool leashed = false;
};

enum class HidingPlace : std::uint8_t { lurking, under_item, submerged, buried };

// A monster either hides out of sight, or poses as an item, as furniture or as another species.
using Disguise = std::variant<HidingPlace, Item, Terrain, const Species*>;

struct Grip {
  CreatureId hero{};
  int squeeze = 0;                // How often the monster has hit since it took hold.
  std::optional<Dice> digestion;  // Damage for each action. Set only if the hero is swallowed.
  int gulps = 0;                  // How many actions the monster has spent digesting.
};

struct Tail {
  std::vector<Point> squares;  // From the head back.
  int coiled = 0;              // Segments that have yet to be laid out.
  int turns_to_grow = 0;
};

enum class WakeCondition : std::uint8_t { none, until_seen, until_approached };

struct Strategy {
  WakeCondition vigil = WakeCondition::none;  // What the monster waits for before it acts.
  bool has_announced = false;
  bool has_just_arrived = false;
};

enum class BirthKind : std::uint8_t { natural, revived, cloned };

struct DivineService {
  Alignment god = Alignment::neutral;
  bool is_renegade = false;
};

// The square where a shopkeeper or priest belongs, and to which they return.
struct HomeSquare {
  LevelId level_id;
  Point square;
};

struct Shopkeeper {
  HomeSquare post;  // Just inside the door.
  Point door;
  std::map<CreatureId, int> bills;  // The gold that each hero owes. Below 0 it is credit.
};

struct Priest {
  HomeSquare altar;
};

struct DugSquare {
  Point square;
  Square was;  // The square as it was before the guard dug it.
};

struct VaultGuard {
  CreatureId visitor{};
  std::vector<DugSquare> corridor;  // The squares dug so far, from the vault outwards.
  std::vector<Point> way_ahead;     // The rest of the planned way out.
  int demands = 0;                  // How often the guard has challenged the visitor.
};

// A monster's job, with the state that the job needs.
using Office = std::variant<Shopkeeper, Priest, VaultGuard>;

struct MonsterPart {
  const Species* species = nullptr;    // The species of its present shape.
  const Species* true_form = nullptr;  // Null unless the monster is a shapeshifter.
  Sex sex = Sex::none;
  BirthKind birth = BirthKind::natural;
  std::optional<Tail> tail;
  std::optional<Disguise> disguise;
  // True if it has fought on this square, so that the party knows where it is, even if it is
  // unseen.
  bool has_fought_here = false;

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
  // A hero who stepped out of a fight with it. No clock paces it until they return or a friend
  // engages it.
  std::optional<CreatureId> waits_for;
  std::optional<Grip> grip;
  int meal_left = 0;              // Actions left until it has finished eating.
  int power_timer = 0;            // Turns until it can use a power again.
  bool has_shown_itself = false;  // Its first_sight power has been used.
  bool has_struck_back = false;   // It has counterattacked in this turn.
  bool must_review_gear = false;
};

}  // namespace warren::game
