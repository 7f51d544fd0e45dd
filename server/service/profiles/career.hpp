// Adds games to a player's totals. These functions touch no store.
#pragma once

#include "game/state/content.hpp"
#include "store/store.hpp"
#include "warren/v1/results.pb.h"

namespace warren::service {

// A role counts as proven from this depth, so that starting a hero and giving up does not count.
inline constexpr int depth_to_prove_role = 3;
// The depth that keeps a run of deep games going.
inline constexpr int depth_of_deep_game = 5;

struct CountedGame {
  const store::Score& score;
  v1::GameDetails details;
};

// Days and weeks are counted in UTC since 1970, and a week begins on Monday.
[[nodiscard]] std::int64_t day_number(std::int64_t unix_seconds);
[[nodiscard]] std::int64_t week_number(std::int64_t unix_seconds);

[[nodiscard]] bool is_lower_better(v1::Career::Best::Kind kind);

// Give these an account's games in the order in which they were stored, leaving out struck ones.
void add_to_career(v1::Career& career, const CountedGame& game, const game::Content& content);
void add_to_event_career(v1::Career& career, const CountedGame& game);

// Adds the monsters of one game to a total or, if `sign` is -1, takes them away.
void add_encounters(google::protobuf::RepeatedPtrField<v1::Encounters>& total,
                    const v1::GameDetails& details, int sign);

// Makes `team` the better of itself and a member's career on each board of an event. So no member
// can make a team's result worse.
void merge_into_team(v1::Career& team, const v1::Career& member);

}  // namespace warren::service
