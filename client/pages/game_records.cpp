#include "pages/game_records.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace warren::client {

std::string grouped_digits(std::int64_t number) {
  return number < 0 ? std::to_string(number) : fmt::format("{}", fmt::group_digits(number));
}

std::string with_bot_mark(const std::string& name, bool is_bot) {
  return is_bot ? name + " [bot]" : name;
}

std::string marked_cell(const std::string& text, const std::string& marks, int columns) {
  const int room = columns - columns_of(marks);
  return table_cell((columns_of(text) > room ? table_cell(text, room) : text) + marks, columns);
}

std::string name_cell(const std::string& name, bool is_bot, int columns) {
  return marked_cell(name, with_bot_mark("", is_bot), columns);
}

v1::GameRecord record_of(const v1::ScoreList::Entry& score) {
  v1::GameRecord game;
  game.set_name(score.name());
  game.set_role(score.role());
  game.set_quest(score.quest());
  *game.mutable_challenges() = score.challenges();
  game.set_cause(score.cause());
  game.set_points(score.points());
  game.set_depth(static_cast<std::int32_t>(score.depth()));
  game.set_turns(static_cast<std::int32_t>(score.turns()));
  game.set_heroes(static_cast<std::int32_t>(score.heroes()));
  game.set_won(score.won());
  game.set_ended(score.ended());
  game.set_recording(score.recording());
  game.set_is_recorded(score.is_recorded());
  game.set_is_struck(score.is_struck());
  game.set_is_bot(score.is_bot());
  return game;
}

std::string describe_outcome(const v1::GameRecord& game) {
  return game.won() ? game.cause() : fmt::format("{} on level {}", game.cause(), game.depth());
}

Row game_row(std::string text, const v1::GameRecord& game, const TableLinks& links) {
  draw::Style style;
  if (game.won()) style.colour = Colour::green;
  if (game.is_struck()) style = draw::dim_style;
  return {
      .text = std::move(text),
      .choose = [links, game] { return links.open_game(game); },
      .style = style,
      .shortcut = {profile_key, [links, name = game.name()] { return links.open_profile(name); }}};
}

}  // namespace warren::client
