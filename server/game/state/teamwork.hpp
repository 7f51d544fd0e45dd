// The parts of a hero's state that matter only in a party.
#pragma once

#include <optional>
#include <string>

#include "core/teamwork.hpp"
#include "game/state/item.hpp"

namespace warren::game {

// A hero with a plight is off the map, in World::absent, and keeps 1 hit point there. So no clock
// awaits them and nothing can harm them.
struct PlightState {
  Plight kind = Plight::down;
  int turns_left = 0;
  int raises_left = 0;  // Only for a hero who is down.
  bool may_crawl = false;
  // For any other: the friend whose level and square they share, and whose turns they count.
  std::optional<CreatureId> sees_through;
};

// Something in a hero's pack that a friend may take from anywhere on the level.
struct StandingOffer {
  std::optional<ItemId> item;  // Empty for gold.
  CreatureId to{};
  int count = 0;  // 0 means all of it.
};

// What a party's last page tells of a hero.
struct Deeds {
  int kills = 0;
  std::string greatest_kill;
  int greatest_kill_worth = 0;
  int hardest_hit = 0;
  int openings_made = 0;  // Those that a friend took.
  int friends_raised = 0;
  int deaths = 0;  // Those that they came back from, or might have.
};

}  // namespace warren::game
