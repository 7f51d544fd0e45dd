// A player that is shown its hero's view and nothing else.
#pragma once

#include <optional>

#include "bot/roaming.hpp"

namespace warren {

class Bot {
 public:
  // For a view in which it is the hero's move. Nothing if it would rather stand still until a
  // friend has moved, which it never does while anybody waits for it.
  [[nodiscard]] std::optional<Action> choose(const View& view);

  // Its last choice was refused, so it lets a turn pass before it thinks again.
  void take_refusal() { moves_since_refusal_ = 0; }
  // It stops waiting for friends, for a while.
  void lose_patience() { roamer_.lose_patience(); }

 private:
  static constexpr int long_ago = 50;

  [[nodiscard]] bot::Plan in_peace(const bot::Situation& now);

  bot::Roamer roamer_;
  int moves_since_refusal_ = long_ago;
  bool is_resting_ = false;
};

}  // namespace warren
