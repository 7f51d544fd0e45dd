// The part of a view that says how the hero and their party are. view.proto says what each field
// means.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/enum_set.hpp"
#include "core/legend.hpp"
#include "core/level_id.hpp"
#include "core/teamwork.hpp"

namespace warren {

// The enumerations here are numbered as in view.proto, so new values go only at the end.

enum class Standing : std::uint8_t { to_move, waiting, stepped_out, dead, won };

[[nodiscard]] constexpr bool is_finished(Standing standing) {
  return standing == Standing::dead || standing == Standing::won;
}

enum class Payee : std::uint8_t { nobody, guard, shopkeeper, priest };

// What the Pay action would do now.
struct Payment {
  Payee payee = Payee::nobody;
  int asked = 0;
  int gold = 0;
  std::string debtor;
  friend bool operator==(const Payment&, const Payment&) = default;
};

// What the words of a hero's condition say.
enum class Condition : std::uint8_t {
  hungry,
  weak,
  starving,
  burdened,
  fast,
  confused,
  blind,
  stunned,
  trapped,
  floating,
  hasted,
  invisible,
  glowing,
  held,
  swallowed,
  challenged,
  escorted,
  has_relic,
};

// The kind of special room, if any, that a square belongs to.
enum class SpecialRoom : std::uint8_t { none, shop, temple, zoo, graveyard, vault };

// The quest of a world, and the challenges that it is played with.
struct QuestInfo {
  std::string name;
  std::string goal;
  int bottom_depth = 26;
  std::vector<std::string> challenges;

  friend bool operator==(const QuestInfo&, const QuestInfo&) = default;
};

struct RegionInfo {
  std::string name;
  std::string rule;
  Colour colour = Colour::plain;

  friend bool operator==(const RegionInfo&, const RegionInfo&) = default;
};

struct BossInfo {
  std::string name;  // Empty if the party has met no living boss on this level.
  int hp_percent = 0;
  int phase = 0;
  int phases = 0;

  friend bool operator==(const BossInfo&, const BossInfo&) = default;
};

struct Status {
  std::string name;
  std::string world;
  std::string role;
  Standing standing = Standing::to_move;
  int depth = 0;
  int turn = 0;
  int hp = 0;
  int max_hp = 0;
  std::string strength;
  int armour_class = 0;
  int level = 0;
  int experience = 0;
  int gold = 0;
  int burden = 0;
  int capacity = 0;
  std::string condition;
  std::string engraving;
  bool may_pray = false;
  std::string alignment;
  int virtue = 0;
  int bill = 0;
  std::string place;
  std::string altar_god;
  Payment payment;
  std::vector<std::string> pets_staying;
  EnumSet<Condition> conditions;
  SpecialRoom room = SpecialRoom::none;
  int whole_strength = 0;
  int branch = 0;
  bool is_sealed = false;
  QuestInfo quest;
  RegionInfo region;
  BossInfo boss;
  Teamwork teamwork;

  [[nodiscard]] LevelId level_id() const { return {depth, branch}; }
  [[nodiscard]] bool is(Condition wanted) const { return conditions.contains(wanted); }
  // True for a view from Warren 0.1.0, in which a missing mark, condition or room proves nothing.
  [[nodiscard]] bool has_only_texts() const { return whole_strength == 0; }
  friend bool operator==(const Status&, const Status&) = default;
};

// Another living hero of the party.
struct Companion {
  std::string name;
  int depth = 0;
  int hp = 0;
  int max_hp = 0;
  bool stepped_out = false;
  bool holds_you_up = false;
  bool waits_for_you = false;
  std::string role;
  std::string condition;
  EnumSet<Condition> conditions;
  int branch = 0;
  Plight plight = Plight::none;
  int turns_left = 0;
  int raises_left = 0;
  std::string bonus;
  std::vector<ItemOffer> offers;
  std::string icon;

  [[nodiscard]] bool is_on_the_map() const { return !stepped_out && plight == Plight::none; }
  [[nodiscard]] LevelId level_id() const { return {depth, branch}; }
  [[nodiscard]] bool is(Condition wanted) const { return conditions.contains(wanted); }
  friend bool operator==(const Companion&, const Companion&) = default;
};

}  // namespace warren
