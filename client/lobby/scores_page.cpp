// The lobby's score tables: each quest's best solo and party games, the best daily games, and the
// latest games.
#include <fmt/core.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "widgets/tabbed_page.hpp"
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
  bool bots = false;

  [[nodiscard]] v1::ListScores::Table table() const { return score_tabs.at(tab).table; }
  // The latest games are always those of people and bots together.
  [[nodiscard]] bool is_of_bots() const { return bots && table() != v1::ListScores::RECENT; }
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
  request.set_bots(shown.is_of_bots());
  lobby.requests.ask(&v1::ClientMessage::mutable_list_scores, request);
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

Table scores_table(LobbyContext& lobby, ShownTable shown) {
  const v1::QuestOffer& quest = quest_shown(lobby, shown);
  if (!lobby.scores || lobby.scores->table() != shown.table() ||
      lobby.scores->quest() != quest.key() || lobby.scores->bots() != shown.is_of_bots())
    return {.if_empty = loading_text};
  constexpr int hero_columns = 24;
  Table table{fmt::format("{:>10}  {:{}} How it ended", "Score", "Hero", hero_columns),
              {},
              "No such game has ended yet."};
  const TableLinks links = links_from(lobby, {.kind = LobbyPage::Kind::scores, .tab = shown.tab});
  int rank = 0;
  for (const v1::ScoreList::Entry& score : lobby.scores->entries()) {
    const v1::GameRecord game = record_of(score);
    const std::string hero =
        fmt::format("{} the {}", with_bot_mark(score.name(), score.is_bot()), score.role());
    Row& row = table.rows.emplace_back(
        game_row(fmt::format("{:>3} {:>6}  {} {}{}", ++rank, score.points(),
                             fit_to_columns(hero, std::max(hero_columns, columns_of(hero))),
                             score.is_struck() ? "[struck] " : "", describe_outcome(game)),
                 game, links));
    if (fold_name(score.name()) == fold_name(lobby.choice.name) && !score.is_struck())
      row.style.emphasis = draw::Emphasis::bold;
    add_note_to_score(table.rows,
                      wire::describe_quest(score.quest() == quest.key() ? "" : score.quest(),
                                           score.challenges()));
  }
  return table;
}

// A server that has no events has no tables for bots either.
bool has_bot_table(const LobbyContext& lobby, ShownTable shown) {
  return lobby.events.has_list() && shown.table() != v1::ListScores::RECENT;
}

TabbedContent scores_content(LobbyContext& lobby, ShownTable shown) {
  const v1::QuestOffer& quest = quest_shown(lobby, shown);
  const KeyHints keys{{"Enter", "open"}, {{profile_key}, "profile"}};
  TabbedContent content{.title = shown.is_of_bots() ? "Scores of bots" : "Scores"};
  if (!quest.key().empty()) content.keys.push_back({"q", "quest"});
  if (has_bot_table(lobby, shown)) content.keys.push_back({"b", shown.bots ? "people" : "bots"});
  if (!quest.key().empty()) content.subtitle = quest.name() + " (q changes the quest)";
  for (const ScoreTab& tab : score_tabs)
    content.tabs.push_back(
        {tab.name, [&lobby, shown] { return scores_table(lobby, shown); }, keys});
  return content;
}

}  // namespace

PromptResult scores_page(LobbyContext& lobby, int tab) {
  const auto shown = std::make_shared<ShownTable>(ShownTable{tab});
  lobby.scores.reset();
  request_scores(lobby, *shown);
  const auto change_table = [&lobby, shown](const Keystroke& key) -> std::optional<PromptResult> {
    if (key.text == "q" && !quest_shown(lobby, *shown).key().empty()) {
      shown->quest = (shown->quest + 1) % lobby.server.welcome().quests_size();
    } else if (key.text == "b" && has_bot_table(lobby, *shown)) {
      shown->bots = !shown->bots;
    } else {
      return std::nullopt;
    }
    request_scores(lobby, *shown);
    return PromptOpen{};
  };
  return open_tabbed_page({.content = [&lobby, shown] { return scores_content(lobby, *shown); },
                           .on_key = change_table,
                           .on_tab =
                               [&lobby, shown](int chosen) {
                                 shown->tab = chosen;
                                 request_scores(lobby, *shown);
                               },
                           .first_tab = tab});
}

}  // namespace warren::client
