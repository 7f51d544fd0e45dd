// The messages that profiles, reports and event pages have in common.
#pragma once

#include "service/profiles/account_totals.hpp"
#include "warren/v1/club.pb.h"

namespace warren::service {

// The record has what ListScores would show the viewer. The caller must check the delay.
[[nodiscard]] v1::GameRecord game_record_of(const ResultsContext& results,
                                            const store::ListedScore& game, const Viewer& viewer);

[[nodiscard]] v1::Achievement achievement_message(const game::Achievement& achievement,
                                                  std::int64_t earned);

// Returns a career's bests in the order in which to list them.
[[nodiscard]] std::vector<v1::Career::Best> sorted_bests(const v1::Career& career,
                                                         const game::Content& content);
// The result has no game. `is_bot` says whether the account is a bot's.
[[nodiscard]] v1::Best best_message(const v1::Career::Best& best, const game::Content& content,
                                    bool is_bot);

// Returns the key itself for a quest that the content no longer has.
[[nodiscard]] std::string quest_name_of(const game::Content& content, const std::string& key);

}  // namespace warren::service
