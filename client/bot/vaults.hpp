// How the bot gets into a vault, and out again alive.
#pragma once

#include <optional>
#include <set>

#include "bot/situation.hpp"

namespace warren::bot {

class VaultVisitor {
 public:
  // With each view in which it is the bot's move, before anything is asked.
  void observe(const Situation& now);

  // To a level's teleporter, once, if it has little for the guard to take.
  [[nodiscard]] Plan enter(const Situation& now) const;

  // Pays the guard and follows him.
  [[nodiscard]] Plan obey_guard(const Situation& now) const;

 private:
  std::set<int> depths_visited_;
  std::optional<Point> guard_;  // Where he was last seen, since his corridor is dark.
};

// Gathers gold and lets time pass, while it is shut in.
[[nodiscard]] Plan await_guard(const Situation& now);

}  // namespace warren::bot
