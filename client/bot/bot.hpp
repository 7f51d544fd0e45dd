// A player that is shown its hero's view and nothing else.
#pragma once

#include <optional>

#include "bot/navigation.hpp"
#include "bot/pets.hpp"
#include "bot/vaults.hpp"

namespace warren::bot {

class Bot {
 public:
  // For a view in which it is the hero's move. Nothing if it would rather stand still until a
  // friend has moved, which it never does while anybody waits for it.
  [[nodiscard]] std::optional<Action> choose(const View& seen);

  // Its last choice was refused, so it lets a turn pass before it thinks again.
  void on_refusal() { moves_since_refusal_ = 0; }
  // It stops waiting for friends, for a while.
  void stop_waiting() { navigator_.stop_waiting(); }

 private:
  static constexpr int long_ago = 50;

  [[nodiscard]] Plan plan_in_peace(const Situation& now);
  [[nodiscard]] Plan do_chores(const Situation& now);
  [[nodiscard]] Plan recover(const Situation& now);
  [[nodiscard]] Plan seek_diversion(const Situation& now) const;

  // A gift or a payment can be refused for a reason that does not show, such as a friend's full
  // pack. So after any refusal it makes none for a while.
  [[nodiscard]] bool may_deal() const { return moves_since_refusal_ == long_ago; }

  ThreatMemory threats_;
  Navigator navigator_;
  PetOwner pet_owner_;
  VaultVisitor vault_visitor_;
  int moves_since_refusal_ = long_ago;
  bool is_resting_ = false;
};

}  // namespace warren::bot
