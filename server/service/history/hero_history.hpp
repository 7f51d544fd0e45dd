// A hero's milestones, conducts and time at play. The rules know nothing of them.
#pragma once

#include <vector>

#include "core/action.hpp"
#include "core/time.hpp"
#include "game/events/events.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// The values are the xlogfile's conduct bits. Foodless has three, since a hero who has eaten
// nothing is vegan and vegetarian too.
enum class Conduct : std::uint8_t {
  foodless = 0x07,
  atheist = 0x08,
  weaponless = 0x10,
  pacifist = 0x20,
  illiterate = 0x40,
};
inline constexpr std::uint32_t all_conducts = 0x7F;

[[nodiscard]] v1::HeroHistory start_history(Instant now);

// `view` is the hero's view from before the action.
void add_action_to_history(v1::HeroHistory& history, const Action& action, const View& view,
                           Instant now);

// What one update showed a hero.
struct HeroUpdate {
  const game::Content& content;
  game::CreatureId hero{};
  const game::Events& events;
  const View& view;
  std::uint64_t number = 0;
  Instant time;
};

// Returns the milestones that the update added.
std::vector<v1::Milestone> add_update_to_history(v1::HeroHistory& history,
                                                 const HeroUpdate& update);

// Puts only the first letter in lower case: "Killed by a troll" becomes "killed by a troll".
[[nodiscard]] std::string with_lower_case_initial(std::string sentence);

}  // namespace warren::service
