// Today's dungeon: the same for everybody, with one try for each account.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/random/rng.hpp"

namespace warren::service {

// True if the text is a valid date in the form YYYY-MM-DD.
[[nodiscard]] bool is_day(std::string_view text);

// Returns a name such as "2027-01-31/Ada". Players cannot choose a name of that form, so nobody can
// take the name of another player's daily world.
[[nodiscard]] std::string daily_world_name(const std::string& day, const std::string& player);
// Returns the day in a daily world's name, or nothing for any other world.
[[nodiscard]] std::optional<std::string> day_of_world(const std::string& name);

[[nodiscard]] game::RandomKey daily_dungeon(const std::string& secret, const std::string& day);

}  // namespace warren::service
