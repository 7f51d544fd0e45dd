// The parts of a player's profile, for the lobby's page and for `warren profile`.
#pragma once

#include <string>

#include "pages/game_records.hpp"

namespace warren::client {

// "41 games since 2026-11-02, 3 won, 48,210 turns."
[[nodiscard]] std::string describe_career(const v1::Profile& profile);
// "12 of 48 achievements".
[[nodiscard]] std::string count_achievements(const v1::Profile& profile);

[[nodiscard]] Table games_table(const v1::Profile& profile, const TableLinks& links);
// The streaks, and then the personal bests.
[[nodiscard]] Table bests_table(const v1::Profile& profile, const TableLinks& links);
// The roles, and then the builds.
[[nodiscard]] Table roles_table(const v1::Profile& profile);
[[nodiscard]] Table companions_table(const v1::Profile& profile, const TableLinks& links);
[[nodiscard]] Table monsters_table(const v1::Profile& profile);
[[nodiscard]] Table achievements_table(const v1::Profile& profile, bool only_earned);

}  // namespace warren::client
