// The words and tables for events, for the lobby's pages and for `warren events`. `now` is always
// the server's clock, in Unix seconds.
#pragma once

#include <functional>
#include <string>

#include "pages/game_records.hpp"

namespace warren::client {

// "Starts in 2 days 4 hours", "Ends in 12 minutes 5 seconds" or "Ended 2027-01-03".
[[nodiscard]] std::string describe_timing(const v1::Event& event, std::int64_t now);
[[nodiscard]] bool has_try_left(const v1::Event& event);
// "2 of 3 tries left". Empty if tries are not limited.
[[nodiscard]] std::string describe_tries(const v1::Event& event);
// "Ends in 2 days 4 hours; 2 of 3 tries left".
[[nodiscard]] std::string describe_chance(const v1::Event& event, std::int64_t now);
// "12 games have ended, and 3 heroes are in the dungeon."
[[nodiscard]] std::string describe_progress(const v1::EventPage& page);

// The dates, quest, party size, tries and the player's team, a row for each.
[[nodiscard]] Rows event_facts(const v1::Event& event, const v1::Welcome& welcome);
// All that the host and the server say about the event, its quest, challenges and boards.
[[nodiscard]] Table rules_table(const v1::EventPage& page, const v1::Welcome& welcome);

// "Best score", or "Best score (teams)".
[[nodiscard]] std::string title_of(const v1::Board& board);
// Each board with its leader and the player's place.
[[nodiscard]] Table leaders_table(const v1::EventPage& page,
                                  const std::function<PromptResult(const v1::Board&)>& open_board);
[[nodiscard]] Table board_table(const v1::Board& board, const TableLinks& links);
[[nodiscard]] Table playing_table(
    const v1::EventPage& page, const TableLinks& links,
    const std::function<PromptResult(const v1::EventPage::Hero&)>& watch);
[[nodiscard]] Table latest_table(const v1::EventPage& page, const TableLinks& links);
[[nodiscard]] Table teams_table(const v1::Event& event);

}  // namespace warren::client
