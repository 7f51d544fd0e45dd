// The words and rows for finished games and their players, which the lists of scores, profiles and
// events share.
#pragma once

#include <functional>
#include <string>

#include "widgets/table.hpp"

namespace warren::client {

inline constexpr char profile_key = 'p';

// Where the rows of a table lead. A table that is only printed needs none of these.
struct TableLinks {
  std::function<PromptResult(const v1::GameRecord&)> open_game;
  std::function<PromptResult(const std::string& name)> open_profile;
};

// "4,846".
[[nodiscard]] std::string grouped_digits(std::int64_t number);
// "Bo", or "Bo [bot]".
[[nodiscard]] std::string with_bot_mark(const std::string& name, bool is_bot);
// Like table_cell(), but it is the text that is cut short and never its marks.
[[nodiscard]] std::string marked_cell(const std::string& text, const std::string& marks,
                                      int columns);
[[nodiscard]] std::string name_cell(const std::string& name, bool is_bot, int columns);

[[nodiscard]] v1::GameRecord record_of(const v1::ScoreList::Entry& score);
// "Killed by a bat on level 4".
[[nodiscard]] std::string describe_outcome(const v1::GameRecord& game);

// Returns a row that opens the game, and whose shortcut opens its player's profile.
[[nodiscard]] Row game_row(std::string text, const v1::GameRecord& game, const TableLinks& links);

}  // namespace warren::client
