// Picks up what a player's rules ask for, on stepping onto a pile that nobody has visited.
#pragma once

#include <optional>
#include <set>

#include "config/preferences.hpp"
#include "core/view.hpp"

namespace warren::client {

class AutoPickup {
 public:
  // Call this after each update.
  void on_view(const View& view);
  // Returns the letter of the next item on the floor to pick up, if any. Call it only when the hero
  // is idle.
  [[nodiscard]] std::optional<char> next(const View& view, const PickupRules& rules);
  void stop() { tries_left_ = 0; }

 private:
  std::optional<LevelId> level_;
  std::set<Point> unvisited_;
  std::optional<Point> square_;
  std::size_t tries_left_ = 0;
};

}  // namespace warren::client
