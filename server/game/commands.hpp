// What goes into the rules. A world is its seeds and the commands applied to it, and nothing else.
#pragma once

#include <string>
#include <variant>

#include "game/state/creature.hpp"

namespace warren {

// Actions take a hero's move.
struct Wait {};
// Also attacks a monster, opens a door or swaps with a friend.
struct Move {
  Direction direction = Direction::n;
};
struct GoUp {};
struct GoDown {};
using Action = std::variant<Wait, Move, GoUp, GoDown>;

struct Act {
  CreatureId hero{};
  Action action;
};
struct Join {
  std::string name;
  std::string role;
};
struct StepOut {
  CreatureId hero{};
  Absence why = Absence::chosen;
};
struct Return {
  CreatureId hero{};
};
struct GoOn {
  CreatureId hero{};
};
using Command = std::variant<Act, Join, StepOut, Return, GoOn>;

// Why a command cannot be applied. A refused command changes nothing.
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
};

}  // namespace warren
