// How the bot gets into a vault, and out again alive.
#pragma once

#include <optional>
#include <set>

#include "bot/situation.hpp"

namespace warren::bot {

class VaultVisitor {
 public:
  // Call this first on each of the bot's moves.
  void observe(const Situation& situation);

  // Walks to the level's vault teleporter, if the bot has not been in that vault and has little
  // gold for the guard to take.
  [[nodiscard]] Plan enter(const Situation& situation) const;

  // Pays the guard and follows him.
  [[nodiscard]] Plan obey_guard(const Situation& situation) const;

 private:
  std::set<int> depths_visited_;
  std::optional<Point> guard_;  // Where the guard was last seen, since his corridor is dark.
};

// Gathers gold and waits for the guard, while the bot is shut in a vault.
[[nodiscard]] Plan await_guard(const Situation& situation);

}  // namespace warren::bot
