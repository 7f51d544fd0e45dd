// Notices when the bot is waiting in vain. In a party, the monster or cloud that it waits for may
// be on the clock of a friend who is standing still, and so never move.
#pragma once

#include <utility>

#include "bot/situation.hpp"

namespace warren::bot {

class Patience {
 public:
  // Call this with each plan that the bot settles on.
  void observe(const Situation& situation, const Plan& plan) {
    constexpr int max_waits = 15;
    constexpr int moves_without_waiting = 6;
    const bool is_waiting = plan && std::holds_alternative<Search>(*plan);
    const bool is_healing = std::exchange(last_hp_, situation.status.hp) != situation.status.hp;
    const bool awaits_a_guard =
        situation.status.room == SpecialRoom::vault || situation.status.is(Condition::escorted);
    const bool has_cause =
        situation.view.party.empty() || is_healing || situation.is_hp_below(90) || awaits_a_guard;
    waits_ = is_waiting && !has_cause ? waits_ + 1 : 0;
    if (plan || !situation.menaces.empty()) impatient_moves_ = std::max(0, impatient_moves_ - 1);
    if (waits_ >= max_waits) impatient_moves_ = moves_without_waiting;
  }

  [[nodiscard]] bool has_run_out() const { return impatient_moves_ > 0; }

 private:
  int waits_ = 0;
  int impatient_moves_ = 0;
  int last_hp_ = 0;
};

}  // namespace warren::bot
