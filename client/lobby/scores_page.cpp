// The lobby's score tables: the best solo, party and daily games, and the latest games.
#include <fmt/core.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "recording/segments.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

constexpr auto table_names = std::to_array<const char*>({"Solo", "Party", "Today", "Latest"});

void request_scores(LobbyContext& lobby, int table) {
  v1::ListScores request;
  request.set_table(static_cast<v1::ListScores::Table>(table));
  lobby.server.ask(&v1::ClientMessage::mutable_list_scores, request);
}

PromptResult game_page(LobbyContext& lobby, const v1::ScoreList::Entry& score) {
  if (score.recording().empty())
    return PromptClosed{"That game is private, or is today's dungeon."};
  lobby.summary.Clear();
  v1::GetSummary request;
  request.set_recording(score.recording());
  lobby.server.ask(&v1::ClientMessage::mutable_get_summary, request);
  Menu menu = summary_menu(lobby.summary);
  menu.title = "Game " + score.recording().substr(0, recording::recording_id_letters);
  menu.footer = "Its recording is not kept. Escape goes back.";
  if (!score.is_recorded()) return open_menu(std::move(menu));
  menu.footer = "r replays it, and `warren download` fetches it. Escape goes back.";
  menu.on_key =
      [to = ToWatch{.from_lobby = true, .recording = score.recording(), .is_replay = true}](
          const Keystroke& key) -> std::optional<PromptResult> {
    return key.text == "r" ? std::optional<PromptResult>(Navigation(to)) : std::nullopt;
  };
  return open_menu(std::move(menu));
}

Rows rows_for(LobbyContext& lobby, int table) {
  std::string tabs;
  for (int index = 0; index < std::ssize(table_names); ++index)
    tabs += fmt::format("{}{}{}  ", index == table ? '[' : ' ', table_names.at(index),
                        index == table ? ']' : ' ');
  Rows rows{{.text = tabs, .style = draw::bold_style}, {}};
  if (!lobby.scores || lobby.scores->table() != table) {
    add_text(rows, "Asking the server...");
    return rows;
  }
  if (lobby.scores->entries().empty()) add_text(rows, "No such game has ended yet.");
  int rank = 0;
  for (const v1::ScoreList::Entry& score : lobby.scores->entries()) {
    const std::string hero = fmt::format("{} the {}", score.name(), score.role());
    const std::string ending =
        score.won() ? score.cause() : fmt::format("{} on level {}", score.cause(), score.depth());
    rows.push_back(
        {.text = fmt::format("{:>3} {:>6}  {} {}", ++rank, score.points(),
                             fit_to_columns(hero, std::max(24, columns_of(hero))), ending),
         .choose = [&lobby, score] { return game_page(lobby, score); },
         .style = fold_name(score.name()) == fold_name(lobby.choice.name) ? draw::bold_style
                                                                          : draw::Style{}});
  }
  return rows;
}

}  // namespace

PromptResult scores_page(LobbyContext& lobby) {
  const auto table = std::make_shared<int>(0);
  lobby.scores.reset();
  request_scores(lobby, *table);
  const auto change_table = [&lobby, table](const Keystroke& key) -> std::optional<PromptResult> {
    const bool goes_back = key.arrow == Direction::w || key.text == "h";
    if (!goes_back && key.arrow != Direction::e && key.text != "l" && key.text != keys::tab)
      return std::nullopt;
    constexpr int tables = table_names.size();
    *table = (*table + (goes_back ? tables - 1 : 1)) % tables;
    request_scores(lobby, *table);
    return PromptOpen{};
  };
  return open_menu(
      {.title = "Scores",
       .rows = [&lobby, table](const std::string& /*typed*/) { return rows_for(lobby, *table); },
       .footer = "Left and Right change the table; Enter opens a game; Escape goes back.",
       .on_key = change_table});
}

}  // namespace warren::client
