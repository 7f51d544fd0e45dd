// A computer player, which decides from its hero's view and nothing else.
#pragma once

#include <optional>

#include "bot/navigation.hpp"
#include "bot/patience.hpp"
#include "bot/pets.hpp"
#include "bot/vaults.hpp"

namespace warren::bot {

class Bot {
 public:
  Bot() = default;
  // A bot that uses no abilities and picks no talents is for measuring what those are worth.
  explicit Bot(bool uses_abilities) : uses_abilities_(uses_abilities) {}

  // Chooses an action, given a view in which it is the hero's move. Returns nothing to stand still
  // until a friend has moved, but never while a friend is waiting for the bot.
  [[nodiscard]] std::optional<Action> choose(const View& seen);

  // Reports that the last action was refused. The bot then strikes or searches for one turn before
  // it plans again.
  void on_refusal() { moves_since_refusal_ = 0; }
  // Makes the bot stop waiting for friends for a while.
  void stop_waiting() { navigator_.stop_waiting(); }
  // Makes the bot follow the first standing friend whose name passes the test, and lead only if
  // there is none.
  void only_follow(NameTest may_lead) { navigator_.only_follow(std::move(may_lead)); }
  // Names those who joined the world before the bot, one of whom leads. Without this, the bot takes
  // them to be everybody in its first view, which is wrong for a resumed hero.
  void set_earlier_members(std::set<std::string> names) {
    navigator_.set_earlier_members(std::move(names));
  }

 private:
  static constexpr int refusal_cooldown_moves = 50;

  [[nodiscard]] Plan plan_move(const Situation& situation);
  [[nodiscard]] Plan press_on(const Situation& situation) const;
  [[nodiscard]] Plan plan_in_peace(const Situation& situation);
  [[nodiscard]] Plan do_chores(const Situation& situation);
  [[nodiscard]] Plan recover(const Situation& situation);
  [[nodiscard]] Plan pursue_side_goal(const Situation& situation) const;

  // A gift or a payment can be refused for a reason that the view does not show, such as a friend's
  // full pack. So after any refusal the bot makes none for a while.
  [[nodiscard]] bool may_give_or_pay() const {
    return moves_since_refusal_ == refusal_cooldown_moves;
  }

  bool uses_abilities_ = true;
  DamageHistory threats_;
  Navigator navigator_;
  Patience patience_;
  PetOwner pet_owner_;
  VaultVisitor vault_visitor_;
  int moves_since_refusal_ = refusal_cooldown_moves;
  bool is_resting_ = false;
};

}  // namespace warren::bot
