// Today's dungeon: the same for everybody, with one try for each name. Each day has one dungeon
// for lone heroes and another for parties.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/random/rng.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// A try must win or reach this depth before its player may watch others in the same dungeon.
inline constexpr int daily_depth_to_watch = 3;

// True if the text is a valid date in the form YYYY-MM-DD.
[[nodiscard]] bool is_day(std::string_view text);

// Returns a name such as "2027-01-31/Ada". Players cannot choose a name of that form, so nobody can
// take the name of another player's daily world.
[[nodiscard]] std::string daily_world_name(const std::string& day, const std::string& player);
// Returns the day in a daily world's name, or nothing for any other world.
[[nodiscard]] std::optional<std::string> day_of_world(const std::string& name);

// Returns the store::daily_key() of a world's dungeon, or "" if it is not a daily one.
[[nodiscard]] std::string daily_key_of(const v1::Audience& audience);

// `key` is a store::daily_key().
[[nodiscard]] game::RandomKey daily_dungeon(const std::string& secret, const std::string& key);

}  // namespace warren::service
