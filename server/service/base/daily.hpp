// Today's dungeon: the same for everybody, with one try for each account.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/random/rng.hpp"

namespace warren::service {

// Whether it has the form YYYY-MM-DD.
[[nodiscard]] bool is_day(std::string_view text);

// "2027-01-31/Ada". No player can give a world such a name, so none can take another's.
[[nodiscard]] std::string daily_world_name(const std::string& day, const std::string& player);
// Nothing for any other world.
[[nodiscard]] std::optional<std::string> day_of_world(const std::string& name);

[[nodiscard]] game::RandomKey daily_dungeon(const std::string& secret, const std::string& day);

}  // namespace warren::service
