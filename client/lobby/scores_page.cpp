// The lobby's score tables: each quest's best solo and party games, the best daily games, and the
// latest games.
#include <fmt/core.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "recording/segments.hpp"
#include "widgets/menu.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

struct ScoreTab {
  v1::ListScores::Table table;
  const char* name;
};

constexpr auto score_tabs =
    std::to_array<ScoreTab>({{v1::ListScores::SOLO, "Solo"},
                             {v1::ListScores::PARTY, "Party"},
                             {v1::ListScores::DAILY, "Today"},
                             {v1::ListScores::PARTY_DAILY, "Today, together"},
                             {v1::ListScores::RECENT, "Latest"}});

struct ShownTable {
  int tab = 0;    // An index in score_tabs.
  int quest = 0;  // An index in Welcome.quests.

  [[nodiscard]] v1::ListScores::Table table() const { return score_tabs.at(tab).table; }
};

// Returns an empty offer for a table that has every quest, or if the server has no choice of quest.
const v1::QuestOffer& quest_shown(const LobbyContext& lobby, ShownTable shown) {
  const v1::Welcome& welcome = lobby.server.welcome();
  const bool is_by_quest =
      shown.table() == v1::ListScores::SOLO || shown.table() == v1::ListScores::PARTY;
  return is_by_quest && shown.quest < welcome.quests_size() ? welcome.quests(shown.quest)
                                                            : v1::QuestOffer::default_instance();
}

void request_scores(LobbyContext& lobby, ShownTable shown) {
  v1::ListScores request;
  request.set_table(shown.table());
  request.set_quest(quest_shown(lobby, shown).key());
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

// Puts the note at the end of the last row if it fits there, and otherwise under the hero's name.
void add_note_to_score(Rows& rows, const std::string& note) {
  constexpr int margin = 12;
  if (note.empty()) return;
  const std::string text = fmt::format("({})", note);
  if (columns_of(rows.back().text) + 1 + columns_of(text) <= map_width - 2) {
    rows.back().text += ' ' + text;
    return;
  }
  for (const std::string& line : draw::wrap(text, map_width - 2 - margin))
    rows.push_back({std::string(margin, ' ') + line});
}

Rows rows_for(LobbyContext& lobby, ShownTable shown) {
  const v1::ListScores::Table table = shown.table();
  const v1::QuestOffer& quest = quest_shown(lobby, shown);
  std::string tabs;
  for (const ScoreTab& tab : score_tabs)
    tabs += tab.table == table ? fmt::format("[{}]  ", tab.name) : fmt::format(" {}   ", tab.name);
  Rows rows{{.text = tabs, .style = draw::bold_style}};
  if (!quest.key().empty()) add_text(rows, quest.name() + " (q changes the quest)");
  rows.emplace_back();
  if (!lobby.scores || lobby.scores->table() != table || lobby.scores->quest() != quest.key()) {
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
    add_note_to_score(rows, wire::describe_quest(score.quest() == quest.key() ? "" : score.quest(),
                                                 score.challenges()));
  }
  return rows;
}

}  // namespace

PromptResult scores_page(LobbyContext& lobby) {
  const auto shown = std::make_shared<ShownTable>();
  lobby.scores.reset();
  request_scores(lobby, *shown);
  const auto change_table = [&lobby, shown](const Keystroke& key) -> std::optional<PromptResult> {
    const bool goes_back = key.arrow == Direction::w || key.text == "h";
    constexpr int tables = score_tabs.size();
    if (goes_back || key.arrow == Direction::e || key.text == "l" || key.text == keys::tab) {
      shown->tab = (shown->tab + (goes_back ? tables - 1 : 1)) % tables;
    } else if (key.text == "q" && !quest_shown(lobby, *shown).key().empty()) {
      shown->quest = (shown->quest + 1) % lobby.server.welcome().quests_size();
    } else {
      return std::nullopt;
    }
    request_scores(lobby, *shown);
    return PromptOpen{};
  };
  return open_menu(
      {.title = "Scores",
       .rows = [&lobby, shown](const std::string& /*typed*/) { return rows_for(lobby, *shown); },
       .footer = "Left and Right change the table; Enter opens a game; Escape goes back.",
       .on_key = change_table});
}

}  // namespace warren::client
