// The commands that the rules accept, and the reasons for refusing one. A world's state depends
// only on its seeds and the commands applied to it.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/action.hpp"
#include "game/state/creature.hpp"

namespace warren::game {

struct Act {
  CreatureId hero{};
  Action action;
};
struct Join {
  std::string name;
  std::string role;
  bool is_returning = false;  // The same player has had a hero in this world before.
};
// A hero leaves the map until they Return, so that nobody has to wait for them.
struct StepOut {
  CreatureId hero{};
  StepOutReason why = StepOutReason::chosen;
};
struct Return {
  CreatureId hero{};
};
// A waiting hero makes the heroes whom they are waiting for step out. A hero with a plight, and no
// standing friend in play to wait for, comes back.
struct GoOn {
  CreatureId hero{};
};
// A hero who was left behind catches up with the party.
struct Rejoin {
  CreatureId hero{};
};
// A hero who has stepped out gives up the relic, so that the others can still win.
struct Relinquish {
  CreatureId hero{};
};
// A hero leaves the game for good, because their player gave up or their party expelled them.
struct Retire {
  CreatureId hero{};
  bool is_expelled = false;
};
// A hero is taken out of the game because their player was removed. Reinstate undoes that.
struct Suspend {
  CreatureId hero{};
};
struct Reinstate {
  CreatureId hero{};
};
using Command =
    std::variant<Act, Join, StepOut, Return, GoOn, Rejoin, Relinquish, Retire, Suspend, Reinstate>;

// Why a command cannot be applied. A refused command changes nothing, so a refusal must never
// depend on hidden information: a player could use it to learn a secret without spending a turn.
enum class Refusal : std::uint8_t {
  not_your_move,
  blocked,
  diagonal_door,
  no_stairs_up,
  no_stairs_down,
  way_out_shut,
  not_stepped_out,
  not_waiting,
  unknown_role,
  game_over,
  not_left_behind,
  deep_water,
  lava,
  cannot_swap,
  overloaded,
  floating,
  trapped,
  no_open_door,
  no_fountain,
  cannot_write_here,
  bad_writing,
  nothing_here,
  no_such_item,
  too_few,
  pack_full,
  too_heavy,
  bound,
  no_friend_there,
  friends_pack_full,
  friend_cannot_carry,
  cursed,
  cannot_equip,
  already_in_use,
  not_in_use,
  no_free_finger,
  cannot_use,
  blind,
  too_full,
  empty,
  needs_choice,
  nothing_to_fire,
  held,
  in_the_way,
  unpaid,
  no_picks,
  friend_there,
  nobody_to_pay,
  cannot_afford,
  nobody_to_sell_to,
  not_wanted,
  swallowed,
  friend_swallowed,
  unpaid_gift,
  keeper_unavailable,
  no_such_ability,
  not_ready,
  too_hurt,
  needs_aim,
  out_of_reach,
  no_foe_there,
  no_ally_there,
  wrong_target,
  no_room_there,
  no_room_beside,
  not_offered,
  cannot_dip,
  no_altar,
  unfit_offering,
  sealed,
  bottomless,
  cannot_pay_price,
  no_gods,
  is_down,
  must_lie_still,
  is_out_of_play,
  has_own_eyes,
  nobody_to_raise,
  no_such_friend,
  friend_not_here,
  no_such_offer,
  too_little_gold,
  suspended,
};
using CheckResult = std::optional<Refusal>;  // Empty if the command is allowed.

}  // namespace warren::game
